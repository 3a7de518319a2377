import { refuse } from '../../../rules/refusal';
import { count } from '../../../rules/words';
import { makeDice, parseDice } from '../../../tables/dice';
import { dieLabel, dieValues } from '../../../tables/die-values';
import { TABLE_LIMITS } from '../../../tables/limits';
import { tableProblems } from '../../../tables/problems';
import type { RollTable } from '../../../tables/table';
import { allTables, builtInTable, saveTables } from '../all-tables';

const tidyFolder = (path = '') =>
  path
    .split('/')
    .map((part) => part.trim())
    .filter(Boolean)
    .join(' / ');

/** A player's own table may have gaps. A chart that the rules draw on may not. */
function checked(table: RollTable): RollTable {
  const name = table.name.trim().slice(0, 200) || 'Untitled table';
  if (table.rows.length === 0) refuse(`Not saved. “${name}” has no rows.`);
  if (table.rows.length > TABLE_LIMITS.rows) {
    refuse(`Not saved. A table holds at most ${count(TABLE_LIMITS.rows, 'row')}.`);
  }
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

/** `taken` is in lower case, since `[[Weather]]` finds a table in any case. */
function numbered(name: string, taken: ReadonlySet<string>): string {
  let free = name;
  for (let number = 2; taken.has(free.toLowerCase()); number++) {
    free = `${name.slice(0, 190)} ${number}`;
  }
  return free;
}

/** Saves all or none. A name already taken in its folder gets a number. */
export async function checkAndSave(drafts: readonly RollTable[]): Promise<RollTable[]> {
  const ids = new Set(drafts.map(({ id }) => id));
  const taken = new Map<string | undefined, Set<string>>();
  function namesIn(folder: string | undefined) {
    const names = taken.get(folder) ?? new Set();
    taken.set(folder, names);
    return names;
  }
  for (const { id, name, folder } of allTables.peek() ?? []) {
    if (!ids.has(id)) namesIn(folder).add(name.toLowerCase());
  }
  const tables = drafts.map(checked).map((table) => {
    const names = namesIn(table.folder);
    const name = numbered(table.name, names);
    names.add(name.toLowerCase());
    return { ...table, name };
  });
  await saveTables(tables);
  return tables;
}
