import type { InferOutput } from 'valibot';
import type { tableSchema } from './table-schema';

export type Row = RollTable['rows'][number];

/** Ranges of a die, each with its words: a house chart, an edited one or an imported one. */
export type RollTable = InferOutput<typeof tableSchema>;

export const HOUSE = 'House';

export function rowFor(table: RollTable, rolled: number): Row | undefined {
  return table.rows.find((row) => row.low <= rolled && rolled <= row.high);
}

/** One row a value, counting up from `first`. */
export function rowsOf(texts: readonly string[], first = 1): Row[] {
  return texts.map((text, index) => ({ low: first + index, high: first + index, text }));
}
