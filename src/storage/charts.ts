import type { RollTable } from '../tables/table';
import { onChangeOf } from './database';
import { shelf } from './library';

/** The player's edits of built-in charts, under the ids of those charts. */
export const chartEdits = shelf<RollTable>('chart');

/** Kept so that a tap waits on no read but its own, until any window changes the library. */
let edits: Promise<RollTable[]> | undefined;
const forgetEdits = () => (edits = undefined);
onChangeOf('library', forgetEdits);

function readEdits(): Promise<RollTable[]> {
  if (!edits) {
    edits = chartEdits.list();
    edits.catch(forgetEdits);
  }
  return edits;
}

/** A built-in chart as the player has it. */
export async function loadChart(builtIn: RollTable): Promise<RollTable> {
  return (await readEdits()).find(({ id }) => id === builtIn.id) ?? builtIn;
}

/** The tables that the player imported or wrote. */
export const ownTables = shelf<RollTable>('table');
