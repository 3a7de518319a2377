import 'fake-indexeddb/auto';
import { Dexie } from 'dexie';
import { expect, test } from 'vitest';
import { declareVersions, VERSIONS, type Version } from '../../src/storage/schema';

function open(name: string, versions: readonly Version[]) {
  const database = new Dexie(name);
  declareVersions(database, versions);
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

const shouting = (failAt?: string): Version => ({
  stores: {},
  upgrade: async (transaction) => {
    for (const id of ['a', 'b']) {
      if (id === failAt) throw new Error('The migration broke');
      await transaction.table('campaigns').update(id, { name: id.toUpperCase() });
    }
  },
});

test('a migration that fails half way leaves the old data, and can be tried again', async () => {
  await withNames('failing');
  await expect(open('failing', [...VERSIONS, shouting('b')])).rejects.toThrow('broke');
  const old = await open('failing', VERSIONS);
  expect(await names(old)).toEqual(['first', 'second']);
  old.close();
  expect(await names(await open('failing', [...VERSIONS, shouting()]))).toEqual(['A', 'B']);
});

test('an older build refuses a newer database', async () => {
  (await open('newer', [...VERSIONS, shouting()])).close();
  await expect(open('newer', VERSIONS)).rejects.toThrow('A newer Kingless');
});
