import type { TargetedMouseEvent } from 'preact';
import { PRINTED_TABLE, type Cell } from '../../../draw/printed-table';
import './printed-grid.css';

interface Props {
  /** The cells just read, in order. The last is lit, and the others are numbered. */
  read: readonly Cell[];
  /** It is the grid being played on, not a picture of it. */
  inPlay?: boolean;
}

export const placeName = ([row, column]: Cell) => `row ${row}, column ${column}`;

/** The cell under a tap. The margin belongs to the cells beside it. A key press has none. */
export function cellTouched(event: TargetedMouseEvent<HTMLElement>): Cell | undefined {
  const box = event.currentTarget.querySelector('.printed-cells')?.getBoundingClientRect();
  if (!box || event.detail === 0) return undefined;
  const index = (share: number) => Math.min(12, Math.max(1, Math.floor(share * 12) + 1));
  return [
    index((event.clientY - box.top) / box.height),
    index((event.clientX - box.left) / box.width),
  ];
}

/** The 12 × 12 table. It fills its parent, which names it for screen readers. */
export function PrintedGrid({ read, inPlay }: Props) {
  const [litRow, litColumn] = read.at(-1) ?? [];
  const places = read.map(String);

  function cell(value: number, row: number, column: number) {
    const place = `${row},${column}`;
    const turn = places.lastIndexOf(place) + 1;
    const lit = row === litRow && column === litColumn;
    const inLine = row === litRow || column === litColumn;
    return (
      <span
        key={place}
        class={lit ? 'lit' : turn ? 'read' : inLine ? 'in-line' : undefined}
        data-lit={lit && inPlay ? place : undefined}
        data-turn={turn && read.length > 1 ? turn : undefined}
      >
        {value || <s>0</s>}
      </span>
    );
  }

  return (
    <span class="printed-grid" data-grid={inPlay ? '' : undefined} aria-hidden="true">
      <span class="printed-cells">
        {PRINTED_TABLE.flatMap((values, row) =>
          values.map((value, column) => cell(value, row + 1, column + 1)),
        )}
      </span>
    </span>
  );
}
