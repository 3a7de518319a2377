import { HOUSE, rowFor, rowsOf, type RollTable } from '../tables/table';
import { refuse } from './refusal';

/** A d12 chart of our own making, which the player may replace. */
export function houseChart(
  id: string,
  name: string,
  folder: string,
  texts: readonly string[],
): RollTable {
  return { id, name, folder, die: 'd12', rows: rowsOf(texts), credit: HOUSE };
}

/** The words for a value. A player's edit may have left it without any. */
export function readChart(chart: RollTable, value: number): string {
  return rowFor(chart, value)?.text ?? refuse(`${value} has no row in “${chart.name}”.`);
}
