import type { Cell } from '../draw/printed-table';
import type { DealerPlay } from './play';

export function shuffleNow({ dealer }: DealerPlay): void {
  dealer.shuffleAfter('asked');
}

const onTable = (index: number) => Math.min(12, Math.max(1, index));

/** Moves the printed table's cursor. One that was never set starts at the first cell. */
export function stepCursor(
  dealing: DealerPlay,
  { axis, by }: { axis: 'row' | 'column'; by: number },
): void {
  const [row, column] = dealing.dealer.moveCursor((cursor): Cell => {
    const [down, along] = cursor ?? [0, 0];
    return [onTable(down + (axis === 'row' ? by : 0)), onTable(along + (axis === 'row' ? 0 : by))];
  });
  dealing.report({
    kind: 'source',
    headline: 'Table cursor moved',
    meaning: `Reading goes on from row ${row}, column ${column}.`,
    run: 'cursor',
  });
}
