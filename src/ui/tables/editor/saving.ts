import { refuse } from '../../../engine/refusal';
import { count } from '../../../engine/words';
import { makeDice, parseDice } from '../../../tables/dice';
import { dieLabel, dieValues } from '../../../tables/die-values';
import { TABLE_LIMITS } from '../../../tables/limits';
import { tableProblems, unstorable } from '../../../tables/problems';
import type { RollTable } from '../../../tables/table';
import { allTables, builtInTable, saveTables } from '../all-tables';
import { LONGEST_NAME, shelve } from './shelve';

const tidyFolder = (path = '') =>
  path
    .split('/')
    .map((part) => part.trim())
    .filter(Boolean)
    .join(' / ');

/** A player's own table may have gaps. A chart that the rules draw on may not. */
function checked(table: RollTable): RollTable {
  const name = table.name.trim().slice(0, LONGEST_NAME) || 'Untitled table';
  if (table.rows.length === 0) refuse(`Not saved. “${name}” has no rows.`);
  if (table.rows.length > TABLE_LIMITS.rows) {
    refuse(`Not saved. A table holds at most ${count(TABLE_LIMITS.rows, 'row')}.`);
  }
  const fault = table.rows.map(unstorable).find(Boolean);
  if (fault) refuse(`Not saved. In “${name}”, ${fault.replace('Row', 'row')}`);
  const die = dieValues(table);
  if ('problem' in die) refuse(`Not saved. The die of “${name}” can’t be rolled. ${die.problem}`);
  const [problem] = builtInTable(table.id) ? tableProblems(table) : [];
  if (problem) refuse(`Not saved. “${name}” must cover its ${dieLabel(table)}. ${problem.text}`);
  const parsed = parseDice(table.die);
  return {
    ...table,
    name,
    die: 'dice' in parsed ? makeDice(parsed.dice) : table.die,
    folder: tidyFolder(table.folder) || undefined,
  };
}

/** Saves all or none, along with the tables whose references follow a new name or folder. */
export async function checkAndSave(drafts: readonly RollTable[]) {
  const { saved, followed } = shelve(drafts.map(checked), allTables.peek() ?? []);
  await saveTables([...saved, ...followed]);
  return { saved, followed };
}
