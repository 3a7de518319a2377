import { expect, test } from './support/fixtures';
import { headline, result, stored, tapForResult, useSource } from './support/play';
import { expectSoundTab, SMALL_PHONE } from './support/small-phone';

test.use(SMALL_PHONE);
test.beforeEach(({ page }) => page.goto('#/situation'));

test('a favorable draw keeps the higher card, and a lens re-words it for free', async ({
  page,
}) => {
  await expect(page.getByRole('radio', { name: 'Balanced' })).toBeChecked();
  await useSource(page, 'By hand');
  await page.getByRole('radio', { name: 'Favorable', exact: true }).check();
  await tapForResult(page, 'Draw situation', 3, 10);
  await expect(headline(page)).toHaveText('Great');
  await expect(result(page)).toContainText('The ground is firm');
  await expect(page.getByRole('img', { name: '10 on a scale of 12' })).toBeVisible();

  const entries = await stored(page, 'entries');
  await page.getByRole('radio', { name: 'Gear' }).check();
  await expect(result(page)).toContainText('You packed just the tool');
  expect(await stored(page, 'entries')).toEqual(entries);
  await page.reload();
  await expect(result(page)).toContainText('You packed just the tool');
});

test('the situation is sound on a small phone', async ({ page }) => {
  await page.getByRole('radio', { name: 'Unfavorable' }).check();
  await tapForResult(page, 'Draw situation');
  await expect(page.locator('[data-card]')).toHaveCount(2);
  await expectSoundTab(page, 'They are wholly at your mercy.');
});

test('at 200% text the odds keep their words whole', async ({ page }) => {
  await tapForResult(page, 'Draw situation');
  await page.evaluate(() => (document.documentElement.style.fontSize = '32px'));
  const words = page.locator('.move-odds').getByText('Above Even');
  const { width, height } = (await words.boundingBox())!;
  expect(width).toBeGreaterThan(height);
});
