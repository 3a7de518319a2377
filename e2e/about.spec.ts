import { expect, test } from './support/fixtures';

test('About credits every game, and opens the third-party notices', async ({ page }) => {
  await page.goto('./#/about');
  for (const credit of [
    'Ken Wickham',
    'Joshua Morris',
    'OPIGS',
    'Narrative Wizard',
    'Life Force',
  ]) {
    await expect(page.getByText(credit)).toBeVisible();
  }
  const opening = page.waitForEvent('popup');
  await page.getByRole('link', { name: 'Third-party notices' }).click();
  await expect((await opening).getByText('== preact')).toBeVisible();
});
