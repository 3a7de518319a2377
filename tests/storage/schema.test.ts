import 'fake-indexeddb/auto';
import { Dexie, type Transaction } from 'dexie';
import { expect, test } from 'vitest';
import { declareVersions, VERSIONS, type Stores } from '../../src/storage/schema';

const NEXT = [...VERSIONS, {}];

function open(name: string, versions: readonly Stores[], upgrade = shouting()) {
  const database = new Dexie(name);
  declareVersions(database, versions, upgrade);
  return database.open();
}

async function withNames(name: string) {
  const database = await open(name, VERSIONS);
  await database.table('campaigns').bulkAdd([
    { id: 'a', name: 'first' },
    { id: 'b', name: 'second' },
  ]);
  database.close();
}

const names = async (database: Dexie) =>
  (await database.table('campaigns').toArray()).map(({ name }) => name);

const shouting = (failAt?: string) => async (transaction: Transaction) => {
  for (const id of ['a', 'b']) {
    if (id === failAt) throw new Error('The migration broke');
    await transaction.table('campaigns').update(id, { name: id.toUpperCase() });
  }
};

test('a migration that fails half way leaves the old data, and can be tried again', async () => {
  await withNames('failing');
  await expect(open('failing', NEXT, shouting('b'))).rejects.toThrow('broke');
  const old = await open('failing', VERSIONS);
  expect(await names(old)).toEqual(['first', 'second']);
  old.close();
  expect(await names(await open('failing', NEXT))).toEqual(['A', 'B']);
});

test('an older build refuses a newer database', async () => {
  (await open('newer', NEXT)).close();
  await expect(open('newer', VERSIONS)).rejects.toThrow('A newer Kingless');
});
