import { expect, test } from './support/fixtures';
import { button, headline, tapForResult, useSource } from './support/play';
import { expectSoundTab, SMALL_PHONE } from './support/small-phone';

test.use(SMALL_PHONE);

test('facts pile up, from an answer too, and can be dropped and brought back', async ({ page }) => {
  const pile = page.getByRole('list', { name: 'Pile' }).getByRole('listitem');
  await page.goto('');
  await useSource(page, 'By hand');
  await tapForResult(page, 'Ask', 8);
  await tapForResult(page, 'Draw a fact', 4, 8);
  await expect(headline(page)).toHaveText('Sound: Loud');

  await page.getByRole('link', { name: 'Inspire' }).click();
  await expect(pile).toHaveText([/Loud/]);
  await tapForResult(page, 'Fact', 12, 7);
  await page.reload();
  await expect(pile).toHaveText([/Small/, /Loud/]);

  await button(page, 'Drop Sound Loud').click();
  await expect(pile).toHaveText([/Small/]);
  await button(page, 'Clear all').click();
  await expect(pile).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(pile).toHaveText([/Small/]);
});

test('facts are sound on a small phone', async ({ page }) => {
  await page.goto('#/oracle/inspire');
  await tapForResult(page, 'Fact');
  await expectSoundTab(page, 'Thundering');
});
