import type { RollTable } from '../tables/table';
import { onChangeOf } from './database';
import { shelf } from './library';

/** The player's edits of built-in charts, under the ids of those charts. */
export const chartEdits = shelf<RollTable>('chart');

/** Kept so that a tap waits on no read but its own, until any window changes the library. */
let edits: RollTable[] | undefined;
let changes = 0;
onChangeOf('library', () => {
  edits = undefined;
  changes++;
});

async function readEdits(): Promise<RollTable[]> {
  const seen = changes;
  const read = await chartEdits.list();
  if (changes === seen) edits = read;
  return read;
}

/** A built-in chart as the player has it. */
export async function loadChart(builtIn: RollTable): Promise<RollTable> {
  return (edits ?? (await readEdits())).find(({ id }) => id === builtIn.id) ?? builtIn;
}

/** The tables that the player imported or wrote. */
export const ownTables = shelf<RollTable>('table');
