import { expectSound } from './support/audit';
import { expect, test } from './support/fixtures';
import { button, headline, openTab, result, tapForResult, useSource } from './support/play';
import {
  addFoe,
  backUpAndRestore,
  beginCampaign,
  createHero,
  undoAndWin,
} from './support/small-game';

test('Narrative Wizard from a theatric display to a restored backup', async ({ page, browser }) => {
  test.slow();
  await beginCampaign(page, 'Narrative Wizard');
  await page.getByRole('radio', { name: 'Lightning' }).check();
  await createHero(page);
  await button(page, 'Theatric display').click();
  await button(page, 'Declare it').click();
  await expect(page.getByRole('alert')).toContainText('needs a purpose');
  await page.getByLabel('Its purpose').fill('To frighten the geese');
  await button(page, 'Declare it').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await useSource(page, 'By hand');
  await openTab(page, 'Situation');
  await page.getByLabel('Next phase').selectOption({ label: 'Side quest' });
  await expect(page.getByText('Now: Side quest')).toBeVisible();
  await expect(page.locator('[data-chance]')).toHaveText('58% chance');
  await tapForResult(page, 'Draw situation', 6);
  await expect(headline(page)).toHaveText('Success');
  await expectSound(page);

  await addFoe(page, 'Mire toad');
  await tapForResult(page, 'Start fight', 12, 5);
  await expect(headline(page)).toHaveText('The foes are surprised');
  await tapForResult(page, 'Attack Mire toad', 3, 4);
  await button(page, 'Lightning').click();
  await tapForResult(page, 'Cast at Mire toad', 9, 9);
  await expect(result(page)).toContainText('Mana 10 → 8');
  await undoAndWin(page, 'Mire toad', 7);
  await backUpAndRestore(page, browser);
});
