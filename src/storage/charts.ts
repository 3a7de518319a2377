import type { RollTable } from '../tables/table';
import { shelf } from './library';

/** The player's edits of built-in charts, under the ids of those charts. */
export const chartEdits = shelf<RollTable>('chart');

/** A built-in chart as the player has it. */
export async function loadChart(builtIn: RollTable): Promise<RollTable> {
  return (await chartEdits.get(builtIn.id)) ?? builtIn;
}

/** The tables that the player imported or wrote. */
export const ownTables = shelf<RollTable>('table');
