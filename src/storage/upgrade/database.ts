import { Dexie, type IndexableType, type Table, type Transaction } from 'dexie';
import { readAsStored } from '../guard';
import { fieldOf, loadRowUpgrades } from './rows';

const READ_AT_ONCE = 200;

type Key = IndexableType[];

/** Upgrades the rows under a prefix of an index, a chunk at a time. Only what changes is written. */
async function rewrite(
  table: Table,
  index: string[],
  prefix: Key,
  upgrade: (row: unknown) => unknown,
) {
  const end = [...prefix, Dexie.maxKey];
  for (let after: unknown[] = prefix; ;) {
    const range = table.where(`[${index.join('+')}]`).between(after, end, false, true);
    const rows: unknown[] = await range.limit(READ_AT_ONCE).toArray();
    const changed = rows.map(upgrade).filter((row, at) => row !== rows[at]);
    if (changed.length > 0) await table.bulkPut(changed);
    if (rows.length < READ_AT_ONCE) return;
    after = index.map((field) => fieldOf(rows.at(-1), field));
  }
}

/** Loads all that the step to this version needs. The work that it gives awaits only Dexie. */
export async function loadDatabaseUpgrade(to: number) {
  const upgrades = await loadRowUpgrades(to);

  return async (transaction: Transaction): Promise<void> => {
    readAsStored(transaction);
    const table = (name: string) => transaction.table(name);
    for (const row of await table('campaigns').toArray()) {
      const { campaign, undoStep, entry, entryKinds } = upgrades.of(row);
      const id = fieldOf(row, 'id') as IndexableType;
      const upgraded = campaign(row);
      if (upgraded !== row) await table('campaigns').put(upgraded);
      await rewrite(table('steps'), ['campaign', 'slot'], [id], undoStep);
      await rewrite(table('lists'), ['campaign', 'id'], [id], upgrades.listItem);
      // An entry that is given another kind must not be found again under that one.
      const done = new Set<unknown>();
      const once = (old: unknown) => {
        const position = fieldOf(old, 'position');
        return done.size < done.add(position).size ? entry(old) : old;
      };
      for (const kind of entryKinds) {
        await rewrite(table('entries'), ['campaign', 'kind', 'position'], [id, kind], once);
      }
    }
    await rewrite(table('library'), ['kind', 'id'], [], upgrades.libraryRow);

    const old = fieldOf(await table('settings').get('preferences'), 'value');
    const value = upgrades.settings(old);
    if (value !== old) await table('settings').put({ key: 'preferences', value });
  };
}
