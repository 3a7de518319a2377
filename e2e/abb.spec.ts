import { expectSound } from './support/audit';
import { expect, test } from './support/fixtures';
import { button, headline, openTab, tapForResult, useSource } from './support/play';
import {
  addFoe,
  backUpAndRestore,
  beginCampaign,
  createHero,
  undoAndWin,
} from './support/small-game';

test('AB&B from point buy to a restored backup', async ({ page, browser }) => {
  test.slow();
  await beginCampaign(page, 'AB&B');
  await button(page, 'Raise Magic').click();
  await button(page, 'Learn a spell, for 2').click();
  await button(page, 'Create hero').click();
  await expect(page.getByRole('alert')).toHaveText(
    'That costs 22 experience, and there is only 10.',
  );
  await expectSound(page);
  await page.getByRole('radio', { name: 'Veteran' }).check();
  await createHero(page);

  await useSource(page, 'By hand');
  await openTab(page, 'Situation');
  await page.getByRole('radio', { name: 'Sneak' }).check();
  await page.getByRole('radio', { name: '3d6' }).check();
  await expect(page.locator('[data-chance]')).toHaveText('50% chance');
  await tapForResult(page, 'Draw situation', 4, 4, 5);
  await expect(headline(page)).toHaveText('Success');
  await expectSound(page);

  await addFoe(page, 'Strangling vine');
  await tapForResult(page, 'Start fight', 6, 6, 6, 2);
  await tapForResult(page, 'Attack Strangling vine', 3, 3, 4);
  await expect(headline(page)).toHaveText('Hit for 8');
  await button(page, 'Bolt').click();
  await tapForResult(page, 'Cast on Strangling vine', 4, 4, 4);
  await expect(headline(page)).toHaveText('Hit for 6');
  await undoAndWin(page, 'Strangling vine', 6);
  await backUpAndRestore(page, browser);
});
