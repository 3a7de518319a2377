import { isCardTable, type Table } from '../tables/table';
import { onChangeOf } from './database';
import { shelf, type Shelf } from './library';

/** The player's edits of built-in charts, under the ids of those charts. */
export const chartEdits = shelf<Table>('chart');

/** A shelf's list, kept so that a tap waits on no read but its own, until any window changes the library. */
function kept(tables: Shelf<Table>): () => Promise<Table[]> {
  let read: Promise<Table[]> | undefined;
  const forget = () => (read = undefined);
  onChangeOf('library', forget);
  return () => {
    if (!read) {
      read = tables.list();
      read.catch(forget);
    }
    return read;
  };
}

const readEdits = kept(chartEdits);

/** A built-in chart as the player has it. The rules count on its being drawn as it first was. */
export function asEdited<Chart extends Table>(builtIn: Chart, edited: readonly Table[]): Chart {
  const edit = edited.find(({ id }) => id === builtIn.id);
  return edit && isCardTable(edit) === isCardTable(builtIn) ? (edit as Chart) : builtIn;
}

export const loadChart = async <Chart extends Table>(builtIn: Chart): Promise<Chart> =>
  asEdited(builtIn, await readEdits());

/** The tables that the player imported or wrote. */
export const ownTables = shelf<Table>('table');

export const loadOwnTables = kept(ownTables);
