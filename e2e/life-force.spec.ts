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

test('Life Force d12 from a new skill to a restored backup', async ({ page, browser }) => {
  test.slow();
  await beginCampaign(page, 'Life Force d12');
  await page.getByLabel('Any other skill').fill('Sailing');
  await button(page, 'Add').click();
  await button(page, 'Create hero').click();
  await expect(page.getByRole('alert')).toHaveText(
    'That is 4 skills, and a character begins with 3.',
  );
  await button(page, 'Anticipate Danger').click();
  await createHero(page);

  await useSource(page, 'By hand');
  await openTab(page, 'Situation');
  await expect(page.locator('[data-chance]')).toHaveText('42% chance');
  await page.getByLabel('Skill').selectOption({ label: 'Sailing' });
  await tapForResult(page, 'Draw situation', 5, 3);
  await expect(headline(page)).toHaveText('Success');
  await expectSound(page);

  await addFoe(page, 'Stray hound');
  await tapForResult(page, 'Start fight', 9, 2);
  await tapForResult(page, 'Attack Stray hound', 5, 3);
  await tapForResult(page, 'Play the foes', 9);
  await expect(headline(page)).toHaveText('Miss');
  await tapForResult(page, 'Attack Stray hound', 12, 1);
  await undoAndWin(page, 'Stray hound', 1);
  await backUpAndRestore(page, browser);
});
