import type { Page } from '@playwright/test';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expectSound } from './support/audit';
import { expect, test } from './support/fixtures';
import { button, openTab, sheet, stored, tapForResult } from './support/play';

const noteBox = (page: Page) => page.getByRole('textbox', { name: 'Note', exact: true });

async function rescued(page: Page) {
  const downloading = page.waitForEvent('download');
  await button(page, 'Export what can be read').click();
  return readFileSync(await (await downloading).path(), 'utf8');
}

const put = (page: Page, store: string, row: object) =>
  page.evaluate(
    ([name, value]) =>
      new Promise((done) => {
        const opening = indexedDB.open('kingless');
        opening.addEventListener('success', () => {
          const writing = opening.result.transaction(name, 'readwrite');
          writing.objectStore(name).put(value);
          writing.addEventListener('complete', done);
        });
      }),
    [store, row] as const,
  );

async function askAbout(page: Page, question: string) {
  await page.goto('./');
  await page.getByLabel('Your question').fill(question);
  await tapForResult(page, 'Ask');
}

test('a full disk is named, and the note stays in its box', async ({ page, context, baseURL }) => {
  const chromium = await context.newCDPSession(page);
  const origin = new URL(baseURL!).origin;
  await chromium.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 400_000 });
  await page.goto('./#/journal');
  let text = '';
  let saved = -1;
  for (let full = false; !full; saved++) {
    expect(saved, 'the disk fills up').toBeLessThan(30);
    text = randomBytes(74_000).toString('base64');
    await noteBox(page).fill(text);
    await button(page, 'Add note').click();
    await page.waitForFunction(
      () => document.querySelector('[role=alert]') ?? !document.querySelector('textarea')?.value,
    );
    full = await page.getByRole('alert').isVisible();
  }
  await expect(page.getByRole('alert')).toHaveText('Not saved. This device’s storage is full.');
  expect(await stored(page, 'entries')).toHaveLength(saved);

  await page.reload();
  expect(await noteBox(page).inputValue()).toBe(text);
  await chromium.send('Storage.overrideQuotaForOrigin', { origin });
  await button(page, 'Add note').click();
  await expect(noteBox(page)).toHaveValue('');
  expect(await stored(page, 'entries')).toHaveLength(saved + 1);
});

test('a connection closed under the app recovers, or says so and keeps the text', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype as any;
    IDBDatabase.prototype.transaction = function (...args) {
      const trouble = window as any;
      if (args[1] === 'readwrite' && trouble.closings-- > 0) this.close();
      return transaction.apply(this, args);
    };
  });
  await askAbout(page, 'Before?');
  await page.evaluate('closings = 1');
  await tapForResult(page, 'Ask');
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await stored(page, 'entries')).toHaveLength(2);

  await openTab(page, 'Journal');
  await noteBox(page).fill('Kept');
  await page.evaluate('closings = Infinity');
  await button(page, 'Add note').click();
  await expect(page.getByRole('alert')).toContainText('Not saved. The browser cut the connection');
  await expect(noteBox(page)).toHaveValue('Kept');
  await page.evaluate('closings = 0');
  await button(page, 'Add note').click();
  await expect(page.locator('[data-entry]')).toHaveCount(3);
  expect(await stored(page, 'entries')).toHaveLength(3);
});

test('a database from a newer version is left alone, and can be exported', async ({ page }) => {
  await askAbout(page, 'Is this rescued?');
  await page.evaluate(
    () => new Promise((done) => indexedDB.open('kingless', 990).addEventListener('success', done)),
  );
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('A newer Kingless has saved here');
  await expectSound(page);
  expect(await rescued(page)).toContain('Is this rescued?');
});

test('a party that crashes its screen leads to Recover, and the rest still works', async ({
  page,
}) => {
  await askAbout(page, 'Is this rescued?');
  const [campaign] = await stored(page, 'campaigns');
  const hero = { id: '1', name: 'Wren', role: 'hero', notes: '', sheet: {} };
  campaign.state.game = { characters: [hero], fight: null };
  await put(page, 'campaigns', campaign);
  await page.reload();
  await openTab(page, 'Party');
  await expect(page.getByRole('alert')).toContainText('This screen can’t read part of it');
  await expectSound(page);
  expect(await rescued(page)).toContain('Is this rescued?');
  await expect(page.locator('.notice')).toContainText('a restore will leave out');
  await openTab(page, 'Oracle');
  await tapForResult(page, 'Ask');

  // A sheet that can't read the party takes the whole shell with it.
  await button(page, 'Menu').click();
  await button(page, 'New scene').click();
  await button(page, 'Recover it').click();
  await expect(button(page, /^Recover My adventure/)).toBeVisible();

  await openTab(page, 'Party');
  await button(page, 'Recover it').click();
  await button(page, /^Recover My adventure/).click();
  await button(page, 'Recover what can be read').click();
  await button(page, /^My adventure \(copy\)/).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('My adventure (copy)');
  await openTab(page, 'Party');
  await expect(button(page, /hero/i).first()).toBeVisible();
  await expect(page.getByRole('alert').filter({ hasText: /./ })).toHaveCount(0);
});

test('a cleared database does not pass for a first visit', async ({ page }) => {
  await askAbout(page, 'Lost?');
  await page.evaluate(
    () =>
      new Promise((done) => indexedDB.deleteDatabase('kingless').addEventListener('success', done)),
  );
  await page.reload();
  await expect(page.getByText('This browser has cleared the campaigns')).toBeVisible();
});

test('damaged rows cost only themselves, on screen, in a backup and in a restore', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await askAbout(page, 'Is this damaged?');
  await page.getByLabel('Your question').fill('Is this kept?');
  await tapForResult(page, 'Ask');
  const [campaign] = await stored(page, 'campaigns');
  const [first, second] = await stored(page, 'entries');
  const broken = { ...campaign, id: 'broken', name: 'Old road', openedAt: Date.now(), state: null };
  await put(page, 'campaigns', broken);
  await put(page, 'entries', { ...second, campaign: 'broken', prompt: 'Are these words saved?' });
  await put(page, 'entries', { ...first, draws: null });
  await put(page, 'lists', { campaign: campaign.id, id: 'l', list: 'threads', name: null });
  await put(page, 'library', { kind: 'table', id: 't', value: { id: 't', name: 'Loot' } });
  await put(page, 'library', { kind: 'abs12-species', id: 's', value: null });
  await put(page, 'settings', { key: 'preferences', value: { favouriteTables: null } });
  await page.reload();

  for (const [route, sign] of [
    ['tables', 'Participants'],
    ['bestiary', 'Wolf'],
    ['journal', 'Is this kept?'],
  ]) {
    await page.goto(`./#/${route}`);
    await expect(page.locator('main')).toContainText(sign);
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  await noteBox(page).fill('Half a thought');

  await page.goto('./#/settings');
  await button(page, /^Recover Old road/).click();
  await expectSound(page);
  await button(page, 'Recover what can be read').click();
  await expect(button(page, 'Manage Old road')).toBeVisible();

  const downloading = page.waitForEvent('download');
  await button(page, 'Back up').click();
  const path = await (await downloading).path();
  await expect(page.getByRole('alert')).toContainText('leaves out 6 damaged things');
  await page.getByLabel('Restore', { exact: true }).setInputFiles(path);
  await expect(sheet(page).getByRole('alert')).toContainText('The table “Loot”');
  await expectSound(page);
  await button(page, 'Restore what can be read').click();
  await button(page, 'Ask').waitFor();
  await openTab(page, 'Journal');
  await expect(noteBox(page)).toHaveValue('Half a thought');
  const prompts = (await stored(page, 'entries')).map(({ prompt }) => prompt);
  expect(prompts.filter((prompt) => prompt === 'Are these words saved?')).toHaveLength(4);
});
