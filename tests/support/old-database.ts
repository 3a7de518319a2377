import { Dexie } from 'dexie';
import { db } from '../../src/storage/database';
import { VERSIONS } from '../../src/storage/schema';

/** Puts a version 1 database in the place of the app's, which upgrades it on its next read. */
export async function plantVersion1(rows: Record<string, unknown[]>, stores = VERSIONS[0]) {
  await db.delete({ disableAutoOpen: false });
  const old = new Dexie('kingless');
  old.version(1).stores(stores);
  for (const [store, stored] of Object.entries(rows)) await old.table(store).bulkAdd(stored);
  old.close();
}

/** Every row as it is stored, at whatever version that is. */
export async function rowsAsStored() {
  const plain = await new Dexie('kingless').open();
  const stores = plain.tables.map(async (table) => [table.name, await table.toArray()]);
  const rows: Record<string, any[]> = Object.fromEntries(await Promise.all(stores));
  plain.close();
  return { version: plain.verno, rows };
}
