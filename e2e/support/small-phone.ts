import { expect, type Page } from '@playwright/test';
import { expectSound } from './audit';
import { button, sheet } from './play';

export const SMALL_PHONE = { viewport: { width: 320, height: 568 } };

/** The whole result shows, and the tab and its rules are sound in both themes. */
export async function expectSoundTab(page: Page, inTheRules: string) {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectSound(page);
    await expect(page.locator('.result-body')).toBeInViewport({ ratio: 0.99 });
    await button(page, 'Rules').click();
    await expect(sheet(page)).toContainText(inTheRules);
    await expect(sheet(page)).toContainText('House');
    await expectSound(page);
    await button(page, 'Close').click();
  }
}
