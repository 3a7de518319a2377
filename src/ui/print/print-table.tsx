import { dieLabel } from '../../tables/die-values';
import { HOUSE, type RollTable } from '../../tables/table';
import { cellsOf, markOf } from '../kit/chart';
import { Paper, Rows } from './paper';
import { print } from './print';

/** As many columns as a long table needs, if its rows are short enough for them. */
function columnsFor({ rows }: RollTable): number {
  const usualLength = rows.reduce((sum, { text }) => sum + text.length, 0) / rows.length;
  if (rows.length <= 30 || usualLength > 120) return 1;
  return rows.length > 60 && usualLength <= 30 ? 3 : 2;
}

export function printTable(table: RollTable): Promise<void> {
  const { name, folder, credit } = table;
  return print(
    name,
    <Paper
      title={name}
      subtitle={[dieLabel(table), folder].filter(Boolean).join(' · ')}
      mark={markOf(table)}
      credit={credit && credit !== HOUSE ? credit.replace(/\.?$/, '.') : undefined}
    >
      <div data-columns={columnsFor(table)}>
        <Rows rows={cellsOf(table)} />
      </div>
    </Paper>,
  );
}
