import { isCardTable, type Table } from '../tables/table';
import { onChangeOf } from './database';
import { shelf } from './library';

/** The player's edits of built-in charts, under the ids of those charts. */
export const chartEdits = shelf<Table>('chart');

/** Kept so that a tap waits on no read but its own, until any window changes the library. */
let edits: Promise<Table[]> | undefined;
const forgetEdits = () => (edits = undefined);
onChangeOf('library', forgetEdits);

function readEdits(): Promise<Table[]> {
  if (!edits) {
    edits = chartEdits.list();
    edits.catch(forgetEdits);
  }
  return edits;
}

/** A built-in chart as the player has it. The rules count on its being drawn as it first was. */
export function asEdited<Chart extends Table>(builtIn: Chart, edited: readonly Table[]): Chart {
  const edit = edited.find(({ id }) => id === builtIn.id);
  return edit && isCardTable(edit) === isCardTable(builtIn) ? (edit as Chart) : builtIn;
}

export const loadChart = async <Chart extends Table>(builtIn: Chart): Promise<Chart> =>
  asEdited(builtIn, await readEdits());

/** The tables that the player imported or wrote. */
export const ownTables = shelf<Table>('table');
