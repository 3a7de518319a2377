import type { Page } from '@playwright/test';
import { expectSound } from './support/audit';
import { expect, test } from './support/fixtures';
import {
  button,
  headline,
  openTab,
  radio,
  result,
  sheet,
  tapForResult,
  useSource,
} from './support/play';
import { SMALL_PHONE } from './support/small-phone';

test.use(SMALL_PHONE);

async function makeFighter(page: Page) {
  await openTab(page, 'Party');
  await button(page, 'New hero').click();
  await radio(page, /^Fighter/).check();
  await button(page, 'Create hero').click();
  await expect(page.locator('[data-stat="life"]')).toBeVisible();
}

test('a check shows its chance, then the adjective, outcome and sum', async ({ page }) => {
  await page.goto('#/situation');
  await expect(page.locator('[data-chance]')).toHaveText('50% chance');
  await makeFighter(page);
  await openTab(page, 'Situation');
  await useSource(page, 'By hand');
  await button(page, 'Make it a check Nobody').click();
  await sheet(page).getByRole('radiogroup', { name: 'Who acts' }).getByRole('radio').last().check();
  await button(page, 'Done').click();
  await page.getByRole('combobox', { name: 'Difficulty' }).selectOption('Easy 6');
  await expect(page.locator('[data-chance]')).toHaveText('75% chance');
  await tapForResult(page, 'Draw situation', 8);
  await expect(headline(page)).toHaveText('Good');
  await expect(result(page)).toContainText('Spectacular');
  await expect(result(page)).toContainText('8 + 1 EL + 1 DL = 10 against 6 (easy)');
  await expect(page.locator('.result-body')).toBeInViewport({ ratio: 0.99 });
  await expectSound(page);

  await button(page, /^Make it a check/).click();
  await radio(page, 'Opponent').last().check();
  await expectSound(page);
  await button(page, 'Done').click();
  await tapForResult(page, 'Draw situation', 7, 7);
  await expect(result(page)).toContainText('A tie goes to the defender.');
});

test('a check settles a condition, and one undo opens it again', async ({ page }) => {
  async function settle() {
    await button(page, /open condition|conditions? open/i).click();
    await button(sheet(page), /^Maybe/).click();
    await button(sheet(page), 'Settle by a check').click();
  }
  await page.goto('#/oracle');
  await useSource(page, 'By hand');
  await radio(page, /\(\+6\)/).check();
  await tapForResult(page, 'Ask', 1);
  await settle();
  await expect(sheet(page).getByRole('alert')).toContainText('A check needs a hero');
  await button(sheet(page), 'Close').click();
  await button(sheet(page), 'Close').click();

  await makeFighter(page);
  await openTab(page, 'Oracle');
  await settle();
  await expect(page.getByText('Settling:')).toBeVisible();
  await tapForResult(page, 'Draw situation', 7);
  await expect(result(page)).toContainText('The condition is met');
  await expect(page.getByText('Settling:')).toBeHidden();
  await button(page, 'Undo').click();
  await button(page, 'Cancel settling').click();
  await expect(page.getByText('Settling:')).toBeHidden();
});
