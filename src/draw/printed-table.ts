import type { InferOutput } from 'valibot';
import type { Generator } from './generator';
import type { cellSchema, sourcesSchema } from './schema';

/** The 12 × 12 table of ABS12. Its one 0 is a misprint, and is skipped. */
export const PRINTED_TABLE: readonly (readonly number[])[] = [
  [1, 4, 8, 9, 7, 4, 5, 11, 8, 10, 8, 10],
  [6, 11, 10, 3, 8, 1, 3, 2, 5, 6, 12, 7],
  [9, 5, 2, 4, 7, 6, 7, 4, 8, 7, 1, 3],
  [5, 12, 1, 9, 11, 12, 11, 12, 9, 2, 10, 8],
  [9, 3, 8, 6, 10, 3, 4, 10, 3, 7, 10, 3],
  [5, 1, 10, 7, 2, 9, 11, 1, 4, 9, 6, 2],
  [12, 9, 6, 12, 5, 6, 12, 7, 11, 8, 1, 11],
  [7, 2, 11, 3, 8, 2, 1, 10, 12, 5, 9, 8],
  [3, 12, 5, 10, 1, 6, 3, 5, 11, 10, 3, 0],
  [4, 8, 2, 9, 5, 8, 5, 12, 3, 2, 6, 10],
  [1, 3, 7, 11, 3, 9, 2, 10, 9, 10, 1, 7],
  [9, 10, 6, 8, 10, 1, 8, 7, 11, 5, 4, 9],
];

/** Row and column, counted from 1. */
export type Cell = InferOutput<typeof cellSchema>;

export const READINGS = ['blind', 'rows', 'columns', 'self'] as const;
export type Reading = (typeof READINGS)[number];

export type TablePlace = InferOutput<typeof sourcesSchema>['table'];

export const valueAt = ([row, column]: Cell): number => PRINTED_TABLE[row - 1]?.[column - 1] ?? 0;

function pointBlind(generator: Generator): Cell {
  const cell: Cell = [generator.roll(12), generator.roll(12)];
  return valueAt(cell) ? cell : pointBlind(generator);
}

function cellAfter([row, column]: Cell, reading: Reading): Cell {
  const step = (index: number) => (index % 12) + 1;
  return reading === 'rows'
    ? [column === 12 ? step(row) : row, step(column)]
    : [step(row), row === 12 ? step(column) : column];
}

/** Counting from 1, along the rows. */
export const cellNumbered = (number: number): Cell => [
  Math.ceil(number / 12),
  ((number - 1) % 12) + 1,
];

export const numberOf = ([row, column]: Cell): number => (row - 1) * 12 + column;

const pastMisprint = (cell: Cell, reading: Reading) =>
  valueAt(cell) ? cell : cellAfter(cell, reading);

/** The cell under the player's finger. */
export function readPointed({ cursor }: TablePlace, cell: Cell): TablePlace & { lastRead: Cell } {
  return { cursor, lastRead: pastMisprint(cell, 'rows') };
}

/** Once the player has pointed for an action, its further draws point blind. */
export function readCell(
  { cursor }: TablePlace,
  reading: Reading,
  generator: Generator,
): TablePlace & { lastRead: Cell } {
  if (reading === 'blind' || reading === 'self') return { cursor, lastRead: pointBlind(generator) };
  const cell = pastMisprint(cursor ?? pointBlind(generator), reading);
  return { cursor: cellAfter(cell, reading), lastRead: cell };
}
