import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { headline, result, tapForResult, useSource } from './support/play';
import { expectSoundTab, SMALL_PHONE } from './support/small-phone';

test.use(SMALL_PHONE);
test.beforeEach(({ page }) => page.goto('#/hit'));

const litHalfOfScreen = (page: Page) =>
  page.locator('.body-figure').evaluate((figure) => {
    const [whole, lit] = [figure, figure.querySelector('.lit')!].map((shape) => {
      const { left, right } = shape.getBoundingClientRect();
      return left + right;
    });
    return lit! < whole! ? 'left' : 'right';
  });

test('the figure’s own side is lit, from the front and from the back', async ({ page }) => {
  await useSource(page, 'By hand');
  await tapForResult(page, 'Draw location', 5, 6);
  await expect(headline(page)).toHaveText('Right forearm');
  expect(await litHalfOfScreen(page)).toBe('left');

  await tapForResult(page, 'Draw location', 12);
  await expect(headline(page)).toHaveText('Head');

  await page.getByRole('switch').check();
  await tapForResult(page, 'Draw location', 5, 6, 2);
  await expect(headline(page)).toHaveText('Right forearm');
  await expect(result(page)).toContainText('From the back');
  expect(await litHalfOfScreen(page)).toBe('right');
});

test('another body shows at once, and is sound on a small phone', async ({ page }) => {
  await tapForResult(page, 'Draw location');
  await page.getByRole('radio', { name: 'Winged' }).check();
  await expect(page.getByRole('img', { name: 'A winged body' })).toBeVisible();
  await page.getByRole('switch').check();
  await tapForResult(page, 'Draw location');
  await expect(page.locator('.lit')).toHaveCount(1);
  await expectSoundTab(page, 'Wingtip*');
});

test('the picker follows the figure through Undo', async ({ page }) => {
  await tapForResult(page, 'Draw location');
  await page.getByRole('radio', { name: 'Serpent' }).check();
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Serpent' })).toBeChecked();
  await tapForResult(page, 'Draw location');
  await tapForResult(page, 'Undo');
  await expect(page.getByRole('radio', { name: 'Humanoid' })).toBeChecked();
});
