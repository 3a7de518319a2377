import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expectSound } from './support/audit';
import { expect, test } from './support/fixtures';
import { button, headline, radio, result, sheet, stored, tapForResult } from './support/play';
import { SMALL_PHONE } from './support/small-phone';

test.use(SMALL_PHONE);

const box = (page: Page, name: string) => page.getByRole('textbox', { name });
const row = (page: Page, key: string) => page.locator(`[data-row="${key}"]`);
const keysShown = (page: Page) =>
  page
    .locator('[data-row]')
    .evaluateAll((rows) => rows.map((each) => each.getAttribute('data-row')));

test('a pasted card table is mended, drawn from a side deck, exported and read again', async ({
  page,
}) => {
  await page.goto('#/tables/import');
  await box(page, 'Paste a table').fill(
    'Omens\nAce: A stranger\n2-10: Rain\nJack: A thief\nQueen: A noble\nJoker: A dream',
  );
  await expect(row(page, '2-10')).toHaveText('Rain');
  await expect(page.getByRole('alert')).toContainText('The kings have no row');
  await expectSound(page);
  await button(page, 'Add K').click();
  await box(page, 'Text').fill('A dragon');
  await expectSound(page);
  await button(page, 'Done').click();
  await page.reload();
  await expect(row(page, 'K')).toHaveText('A dragon');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await button(page, 'Save').click();

  await expect(page.getByText('a side deck of 54')).toBeVisible();
  await tapForResult(page, 'Draw');
  const card = (await result(page).locator('[data-card]').getAttribute('data-card')) ?? '';
  const words = {
    A: 'A stranger',
    J: 'A thief',
    Q: 'A noble',
    K: 'A dragon',
    R: 'A dream',
    B: 'A dream',
  };
  await expect(headline(page)).toHaveText(words[card[0] as 'A'] ?? 'Rain');
  await expect(button(page, /^Source/)).toContainText('48');

  const downloading = page.waitForEvent('download');
  await button(page, 'Export CSV').click();
  const csv = await readFile(await (await downloading).path(), 'utf8');
  await page.goto('#/tables/import');
  await box(page, 'Paste a table').fill(csv);
  await expect(page.locator('[data-table="Omens"]')).toContainText('54 cards');
  expect(await keysShown(page)).toEqual(['A', '2-10', 'J', 'Q', 'K', 'joker']);
});

test('one is made from scratch, and another table draws on it', async ({ page }) => {
  await page.goto('#/tables/edit/new');
  await box(page, 'Name').fill('Mood');
  await radio(page, 'Cards').check();
  await button(page, 'Add a row').click();
  await sheet(page).getByLabel('Rank', { exact: true }).selectOption('Any');
  await sheet(page).getByLabel('Suit', { exact: true }).selectOption('Red');
  await box(page, 'Text').fill('warm');
  await button(page, 'Add another').click();
  await expect(sheet(page).getByRole('img', { name: 'Black cards' })).toBeVisible();
  await box(page, 'Text').fill('cold');
  await button(page, 'Done').click();
  await page.reload();
  await expect(row(page, 'black')).toHaveText('cold');
  await button(page, 'Save').click();
  await expect(page.getByRole('row')).toHaveText(['warm', 'cold']);
  const [{ value }] = await stored(page, 'library');
  expect(Object.keys(JSON.parse(JSON.stringify(value)))).toEqual(['id', 'name', 'cards', 'rows']);

  await page.goto('#/tables/import');
  await box(page, 'Paste a table').fill('1-3 A [[Mood]] welcome\n4-6 A [[Mood]] welcome');
  await expect(row(page, '4-6')).toBeVisible();
  await button(page, 'Save').click();
  await tapForResult(page, 'Draw');
  const card = await result(page).locator('[data-card]').last().getAttribute('data-card');
  await expect(headline(page)).toHaveText(
    `A ${/[hd]$/.test(card ?? '') ? 'warm' : 'cold'} welcome`,
  );
});

test('48 rows are read, edited in turn and printed by suit', async ({ page }) => {
  const suits = ['Spades', 'Hearts', 'Diamonds', 'Clubs'];
  const grid = 'A 2 3 4 5 6 7 8 9 10 J Q'
    .split(' ')
    .map((rank) => [rank, ...suits.map((suit) => `Omen ${rank} ${suit}`)]);
  await page.goto('#/tables/import');
  await box(page, 'Paste a table').fill(
    [['', ...suits], ...grid].map((cells) => cells.join('\t')).join('\n'),
  );
  await expect(page.locator('[data-row]')).toHaveCount(48);
  await button(page, 'Save').click();
  await page.getByRole('link', { name: 'Edit' }).click();
  await button(page, 'Go to clubs').click();
  await expect(row(page, 'Ac')).toBeInViewport();
  await row(page, 'Qs').click();
  await box(page, 'Text').fill('A widow');
  await button(page, 'Next').click();
  await expect(box(page, 'Text')).toHaveValue('Omen A Hearts');
  await button(sheet(page), 'Delete').click();
  await expect(page.getByRole('alert')).toContainText('The ace of hearts has no row');
  await button(page, 'Put back').click();
  await expect(row(page, 'Qs')).toHaveText('A widow');
  await expect(row(page, 'Ah')).toHaveText('Omen A Hearts');
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(suits);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectSound(page);

  await page.evaluate(() => (window.print = () => {}));
  await button(page, 'Print').click();
  await expect(page.locator('.paper h2')).toHaveText(suits);
  await expect(page.locator('.paper tr', { hasText: 'A widow' })).toContainText('Q♠');
});
