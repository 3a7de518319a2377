import type { ComponentChildren } from 'preact';
import { HOUSE, type RollTable, type Table } from '../../tables/table';
import './chart.css';

interface ChartProps {
  caption: string;
  /** The first cell of each row heads it. */
  rows: readonly (readonly ComponentChildren[])[];
  heads?: readonly string[];
  /** Whose chart it is. */
  badge?: string;
  /** Its rows are headed by numbers, which need little room. */
  numbered?: boolean;
}

export function ChartBody({ rows }: Pick<ChartProps, 'rows'>) {
  return (
    <tbody>
      {rows.map(([first, ...rest], row) => (
        <tr key={row}>
          <th scope="row">{first}</th>
          {rest.map((cell, column) => (
            <td key={column}>{cell}</td>
          ))}
        </tr>
      ))}
    </tbody>
  );
}

/** A chart as a book would print it. */
export function Chart({ caption, rows, heads, badge, numbered }: ChartProps) {
  return (
    <table class={numbered ? 'chart numbered' : 'chart'}>
      <caption>
        {caption} {badge && <span class="badge">{badge}</span>}
      </caption>
      {heads && (
        <thead>
          <tr>
            {heads.map((head) => (
              <th key={head} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <ChartBody rows={rows} />
    </table>
  );
}

export const rangeLabel = (low: number, high: number): string =>
  low === high ? String(low) : `${low}–${high}`;

/** Ours, the player's, or unmarked as its author's. */
export const markOf = ({ credit }: Table): string | undefined =>
  credit === HOUSE ? HOUSE : credit ? undefined : 'Yours';

export const cellsOf = ({ rows }: RollTable): string[][] =>
  rows.map(({ low, high, text }) => [rangeLabel(low, high), text]);

/** A roll table, marked as ours or as the player's. */
export function RollChart({ table }: { table: RollTable }) {
  return <Chart caption={table.name} badge={markOf(table)} rows={cellsOf(table)} numbered />;
}
