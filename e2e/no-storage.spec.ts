import { expectSound } from './support/audit';
import { expect, test } from './support/fixtures';
import { tapForResult } from './support/play';

test('storage that does not answer is explained, and play begins once it does', async ({
  page,
  context,
}) => {
  // An upgrade that another window never finishes keeps every other request waiting.
  const other = await context.newPage();
  await other.goto('manifest.webmanifest');
  await other.evaluate(() => {
    const opening = indexedDB.open('kingless', 1);
    return new Promise<void>((begun) =>
      opening.addEventListener('upgradeneeded', () => {
        const store = opening.result.createObjectStore('busy');
        const keepBusy = () => store.count().addEventListener('success', keepBusy);
        keepBusy();
        begun();
      }),
    );
  });
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('storage is not answering', {
    timeout: 30_000,
  });
  await expect(page.locator('#splash')).toHaveCount(0);
  await expectSound(page);

  await other.close();
  await tapForResult(page, 'Ask');
  await expect(page.getByText('storage is not answering')).toBeHidden();
});

for (const [how, withhold] of Object.entries({
  missing: () => Object.defineProperty(window, 'indexedDB', { value: undefined }),
  forbidden: () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Access is denied in this context.', 'SecurityError');
    };
  },
})) {
  test(`storage that is ${how} is explained in plain words`, async ({ page }) => {
    await page.addInitScript(withhold);
    await page.goto('./');
    await expect(page.getByRole('alert')).toContainText('gives Kingless no storage');
    await expect(page.locator('body')).not.toContainText(/IndexedDB|Error|http/);
  });
}
