import 'fake-indexeddb/auto';
import { afterEach, expect, test } from 'vitest';
import { manyTables } from '../../../e2e/support/many-tables';
import { CHUNK } from '../../../src/storage/backup/format';
import { writeBackup } from '../../../src/storage/backup/write';
import { resumeCampaign } from '../../../src/storage/campaigns';
import { ownTables } from '../../../src/storage/charts';
import { db } from '../../../src/storage/database';
import { saveRows } from '../../../src/storage/library';
import { readSettings } from '../../../src/storage/settings';
import { finderFor, REFERENCE } from '../../../src/tables/references';
import { rowsOf } from '../../../src/tables/table';
import { edited, FROZEN, job, restore, wipe } from './support';

afterEach(wipe);

function table(id: string, path: string, text: string) {
  const [folder, name] = path.split('/');
  return { id, folder, name, die: 'd1', rows: rowsOf([text]) };
}
const SEA = [
  table('b', 'Sea/Weather', 'Spray'),
  table('c', 'Sea/Voyage', 'Sailing in [[Weather]]'),
  table('d', 'Sea/Storm', 'Wild [[Sea/Weather]]'),
];
const BACKUP = edited((backup) => {
  backup.library = SEA.map((value) => ({ kind: 'table', id: value.id, value }));
  backup.settings.favouriteTables = ['b'];
});

/** What a draw on each table would say. */
async function draws() {
  const tables = await ownTables.list();
  const find = finderFor(tables);
  const drawn = (from) =>
    from.rows[0].text.replace(REFERENCE, (_, name) => drawn(find(name, from)));
  return Object.fromEntries(tables.map((each) => [`${each.folder}/${each.name}`, drawn(each)]));
}

test('a namesake in another folder renames nothing and misleads nothing', async () => {
  await ownTables.save(
    table('a', 'Desert/Weather', 'Sand'),
    table('e', 'Road/Trek', '[[Weather]]'),
  );
  await restore([BACKUP]);
  expect(await draws()).toEqual({
    'Desert/Weather': 'Sand',
    'Road/Trek': 'Sand',
    'Sea/Weather': 'Spray',
    'Sea/Voyage': 'Sailing in Spray',
    'Sea/Storm': 'Wild Spray',
  });
});

test('a differing table in the same folder is renamed, with its references, once', async () => {
  await ownTables.save(table('b', 'Sea/Weather', 'Fog'), SEA[1]);
  for (let times = 0; times < 2; times++) {
    await restore([BACKUP], { withSettings: true });
    expect(await draws()).toEqual({
      'Sea/Weather': 'Fog',
      'Sea/Voyage': 'Sailing in Fog',
      'Sea/Weather (restored)': 'Spray',
      'Sea/Voyage (restored)': 'Sailing in Spray',
      'Sea/Storm': 'Wild Spray',
    });
    const [favourite] = (await readSettings()).favouriteTables;
    expect((await ownTables.get(favourite))?.name).toBe('Weather (restored)');
  }
});

test('a table stored with a range far beyond its die is backed up and restored', async () => {
  await restore([FROZEN]);
  const value = { ...SEA[0], rows: [{ low: 4, high: 9_999_999_999, text: 'Gem' }] };
  await db.library.put({ kind: 'table', id: value.id, value });
  const { parts, leftOut } = await writeBackup(job);
  await wipe();
  await restore(parts);
  expect([await ownTables.list(), leftOut]).toEqual([[value], []]);
});

test.each([CHUNK.rows, CHUNK.rows + 1])(
  'a library of %i tables goes out and comes back whole, and only once',
  async (count) => {
    await resumeCampaign();
    const rows = manyTables(count).toSorted((a, b) => (a.id < b.id ? -1 : 1));
    await saveRows(rows);
    const { parts } = await writeBackup(job);
    await wipe();
    for (let times = 0; times < 2; times++) {
      await restore(parts);
      expect(await ownTables.list()).toEqual(rows.map(({ value }) => value));
    }
  },
);
