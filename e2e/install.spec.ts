import { devices } from '@playwright/test';
import { expectSound } from './support/audit';
import { expect, test } from './support/fixtures';

test("the install button takes up the browser's offer, once", async ({ page }) => {
  await page.goto('#/settings');
  const install = page.getByRole('button', { name: 'Install Kingless' });
  await expect(page.getByText('open your browser’s menu')).toBeVisible();
  await expect(install).toBeHidden();

  // A headless browser makes no offer, so this plays its part.
  await page.evaluate(() => {
    const prompt = async () => dispatchEvent(new Event('appinstalled'));
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await expect(install).toBeVisible();
  await expectSound(page);
  await install.tap();
  await expect(page.getByText('Kingless is installed')).toBeVisible();
  await expect(install).toBeHidden();
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 15'].userAgent, viewport: { width: 320, height: 568 } });

  test('it gives the steps, and says to install before playing', async ({ page }) => {
    await page.goto('#/settings');
    await expect(page.getByText('Add to Home Screen')).toBeVisible();
    await expect(page.getByText('Install before you play')).toBeVisible();
    await expectSound(page);
  });
});
