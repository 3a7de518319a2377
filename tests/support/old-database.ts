import { Dexie } from 'dexie';
import { db } from '../../src/storage/database';
import { VERSIONS, type Stores } from '../../src/storage/schema';

type Rows = Record<string, unknown[]>;

/** Puts a database in the place of the app's, which upgrades it on its next read if it is old. */
export async function plantVersion(version: number, rows: Rows, stores: Stores) {
  await db.delete({ disableAutoOpen: false });
  const old = new Dexie('kingless');
  old.version(version).stores(stores);
  for (const [store, stored] of Object.entries(rows)) await old.table(store).bulkAdd(stored);
  old.close();
}

export const plantVersion1 = (rows: Rows, stores = VERSIONS[0]) => plantVersion(1, rows, stores);

/** Every row as it is stored, at whatever version that is. */
export async function rowsAsStored() {
  const plain = await new Dexie('kingless').open();
  const stores = plain.tables.map(async (table) => [table.name, await table.toArray()]);
  const rows: Record<string, any[]> = Object.fromEntries(await Promise.all(stores));
  plain.close();
  return { version: plain.verno, rows };
}
