export interface Row {
  low: number;
  high: number;
  text: string;
}

/** Ranges of a die, each with its words: a house chart, an edited one or an imported one. */
export interface RollTable {
  id: string;
  name: string;
  /** A dice expression: "d12", "2d6", "d66". */
  die: string;
  /** The die counts from 0: a d10 gives 0 to 9. */
  fromZero?: true;
  rows: Row[];
  folder?: string;
  /** Whose it is: "House", or an author and a licence. */
  credit?: string;
}

export const HOUSE = 'House';

export function rowFor(table: RollTable, rolled: number): Row | undefined {
  return table.rows.find((row) => row.low <= rolled && rolled <= row.high);
}

/** One row a value, counting up from `first`. */
export function rowsOf(texts: readonly string[], first = 1): Row[] {
  return texts.map((text, index) => ({ low: first + index, high: first + index, text }));
}
