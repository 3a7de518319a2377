import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { readLayout } from '../../src/games/own/rules/layout-file';
import { ownTables } from '../../src/storage/charts';
import { db } from '../../src/storage/database';
import { fetchFromFolder } from '../../src/storage/folder/fetch';
import { readSettings } from '../../src/storage/settings';
import { plantVersion } from '../support/old-database';
import { PLAYED, readFixture } from '../support/played';
import { standingOf } from '../support/standing';
import { kept, receive, verdictsOn } from './backup/devices';
import { job, wipe } from './backup/support';
import { mockFolder } from './folder/mock-folder';

vi.mock('../../src/storage/backup/open', () => import('./folder/open-in-place'));

// The files that came with version 2. It wrote them from its played database.

const { database, seen, backup } = PLAYED[1];
const FOLDER = 'tests/fixtures/folder-2';
const SENT = readFileSync('tests/fixtures/sent-2.txt', 'utf8');
const NAME = 'The Keeper’s Lamp';

beforeEach(wipe);

async function expectTheCampaignAlone() {
  const [campaign, ...others] = await kept();
  expect([campaign.name, others]).toEqual([NAME, []]);
  const { steps, undoable } = seen.find(({ name }) => name === NAME)!;
  expect(await standingOf(campaign.id)).toEqual(steps[undoable]);
  const [tied] = campaign.state.sideDecks!.flatMap(({ table }) => table ?? []);
  expect(await ownTables.get(tied.id)).toMatchObject({ name: tied.name, cards: true });
}

test('a folder gives its campaign, the whole library and the settings', async () => {
  const folder = mockFolder();
  for (const name of readdirSync(FOLDER))
    folder.put(name, readFileSync(`${FOLDER}/${name}`, 'utf8'));
  expect(await fetchFromFolder(folder.handle, job)).toEqual([]);
  await expectTheCampaignAlone();
  expect(await db.library.toArray()).toMatchObject(database.rows.library);
  expect(await readSettings()).toMatchObject(JSON.parse(backup).settings);
});

test('a sent campaign arrives with what it uses', async () => {
  await receive(SENT);
  await expectTheCampaignAlone();
  expect(await db.library.count()).toBe(JSON.parse(SENT).library.length);
});

test('the device that sent it still knows it as its own', async () => {
  await plantVersion(2, database.rows, database.stores);
  expect(await verdictsOn(SENT)).toEqual(['same']);
});

test('a layout file reads as the layout that was exported', () => {
  const { id: _, ...layout } = database.rows.library.find(
    ({ kind }) => kind === 'own-layout',
  ).value;
  expect(readLayout(readFixture('layout', 2))).toEqual(layout);
});
