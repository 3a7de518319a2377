import type { Page } from '@playwright/test';
import { expectSound } from './support/audit';
import { expect, test } from './support/fixtures';
import { openTab, sheet, stored, tap, tapForResult } from './support/play';
import { SMALL_PHONE } from './support/small-phone';

test.use(SMALL_PHONE);

const box = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const heroes = async (page: Page) =>
  (await stored(page, 'campaigns')).flatMap(({ state }) => state.game?.characters ?? []);

async function openDetails(page: Page) {
  await page.goto('#/party');
  await tap(page, 'New hero', 'Create hero', 'Name and notes');
}

async function secondWindow(page: Page, address = page.url()) {
  const other = await page.context().newPage();
  await other.goto(address);
  return other;
}

test('a form keeps its words through closing and a reload, says so, and never cuts them', async ({
  page,
}) => {
  await openDetails(page);
  await box(page, 'Notes').fill('x'.repeat(12_000));
  await expect(page.getByRole('alert')).toContainText('2,000 characters over');
  await tap(page, 'Save');
  await expect(sheet(page)).toContainText('Not saved');
  await expect(box(page, 'Notes')).toHaveValue(/^x{12000}$/);

  await box(page, 'Notes').fill('Owes the ferryman');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.goBack();
  await page.reload();
  await tap(page, 'Name and notes');
  await expect(sheet(page)).toContainText('Your unsaved draft is back');
  await expectSound(page);
  await tap(page, 'Start over');
  await expect(box(page, 'Notes')).toHaveValue('');
  await tap(page, 'Put back', 'Save', 'Undo');
  await expect(page.getByRole('alert')).toContainText('Undo stops here');
  await openTab(page, 'Oracle');
  await tapForResult(page, 'Ask');
  expect(await heroes(page)).toMatchObject([{ notes: 'Owes the ferryman' }]);
});

test('two windows save only their own changes, and a clash is shown first', async ({ page }) => {
  await openDetails(page);
  await box(page, 'Notes').fill('Mine');
  const other = await secondWindow(page);
  await tap(other, 'Name and notes');
  await expect(box(other, 'Notes')).toHaveValue('');
  await box(other, 'Name').fill('Ysolde');
  await box(other, 'Notes').fill('Theirs');
  await tap(other, 'Save');
  await expect(page.getByRole('alert')).toContainText('Saving replaces: “Theirs”');
  await tap(page, 'Save');
  await expect.poll(() => heroes(page)).toMatchObject([{ name: 'Ysolde', notes: 'Mine' }]);
});

test('each window has its own note, and a closed one’s is picked up', async ({ page }) => {
  await page.goto('#/journal');
  await box(page, 'Note').fill('First window');
  const other = await secondWindow(page);
  await expect(box(other, 'Note')).toHaveValue('');
  await box(other, 'Note').fill('Second window');
  await page.reload();
  await expect(box(page, 'Note')).toHaveValue('First window');
  await other.close();
  await tap(page, 'Add note');
  await expect(box(page, 'Note')).toHaveValue('');
  await page.reload();
  await expect(box(page, 'Note')).toHaveValue('Second window');
});

test('a campaign deleted elsewhere closes its forms, and its note comes along', async ({
  page,
}) => {
  await page.goto('#/journal');
  await box(page, 'Note').fill('Half a thought');
  await openDetails(page);
  const other = await secondWindow(page, '#/settings');
  await tap(other, 'Manage My adventure', 'Delete', 'Delete it');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await openTab(page, 'Journal');
  await expect(box(page, 'Note')).toHaveValue('Half a thought');
});

test('what is typed at launch outlasts the loading of the rest', async ({ page }) => {
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(/assets\/kinds-/, (route) => held.then(() => route.continue()));
  await page.goto('#/journal');
  const search = page.getByRole('searchbox');
  await search.fill('ferry');
  release();
  await page.waitForLoadState('networkidle');
  await expect(search).toHaveValue('ferry');
  await expect(search).toBeFocused();
});

test('undo gives a form its words back', async ({ page }) => {
  await page.goto('#/party');
  await tap(page, 'New hero');
  await box(page, 'Name').fill('Ysolde');
  await tap(page, 'Create hero', 'Undo');
  await page.goto('#/party');
  await tap(page, 'New hero');
  await expect(box(page, 'Name')).toHaveValue('Ysolde');
});

for (const junk of [
  'null',
  '42',
  '[null]',
  '{"id":7}',
  '{"was":{},"now":{"name":42,"question":[]}}',
]) {
  test(`${junk} under every remembered name leaves each screen working`, async ({ page }) => {
    await page.addInitScript((text) => (Storage.prototype.getItem = () => text), junk);
    await page.goto('#/party');
    await tap(page, 'New hero', 'Create hero');
    const routes = 'oracle oracle/draw situation hit bestiary bestiary/wolf journal tables party';
    for (const route of routes.split(' ')) {
      await page.goto(`#/${route}`);
      await expect(page.locator('main:not([inert]) #main-action')).toBeVisible();
    }
  });
}
