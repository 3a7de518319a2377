import { expectSound } from './support/audit';
import { expect, test } from './support/fixtures';
import {
  button,
  enter,
  headline,
  openTab,
  result,
  sheet,
  tapForResult,
  useSource,
} from './support/play';
import { SMALL_PHONE } from './support/small-phone';

test.use(SMALL_PHONE);

test('Draw teaches its dice, gives their chances, and takes them by hand', async ({ page }) => {
  await page.goto('./#/oracle/draw');
  await useSource(page, 'By hand');
  const box = page.getByRole('textbox', { name: 'Dice expression' });
  const chances = page.locator('.draw-chances');

  await button(page, 'Rules').click();
  await expectSound(page);
  await button(sheet(page), '4dF').click();
  await expect(chances).toHaveText('−4 to 4average 0');
  await button(page, 'Draw 4dF').click();
  for (const [place, face] of ['+', '−', '+', '0'].entries()) {
    if (place > 0)
      await expect(sheet(page)).toContainText(new RegExp(`So far: (.(, )?){${place}}\\.`));
    await sheet(page)
      .locator('.pad button', { has: page.getByText(face, { exact: true }) })
      .click();
  }
  await expect(headline(page)).toHaveText('1');
  await expect(result(page).locator('[data-draw="-1"]')).toContainText('−');

  await box.fill('2d6!');
  await box.press('Enter');
  await enter(page, 6);
  await expect(sheet(page)).toContainText('Explosion, d6');
  await enter(page, 2, 3);
  await expect(headline(page)).toHaveText('11');

  await box.fill('Sword: D20 + 2 vs 14');
  await expect(chances).toHaveText('45% chance');
  await button(page, 'Favourite').click();
  await tapForResult(page, 'Sword: d20+2 vs 14', 12);
  await expect(headline(page)).toHaveText('Success');
  await expect(headline(page)).toBeInViewport({ ratio: 1 });
  await expectSound(page);
  await page.reload();
  await tapForResult(page, 'Draw Sword', 11);
  await expect(headline(page)).toHaveText('Failure');

  await expect(headline(page)).toHaveClass(/bad/);
  await box.fill('d4 vs 4, d8');
  await box.press('Enter');
  await enter(page, 1, 8);
  await expect(headline(page)).toHaveText('Failure, 8');
  await expect(headline(page)).not.toHaveClass(/bad/);

  await openTab(page, 'Journal');
  const note = page.getByRole('textbox', { name: 'Note' });
  await note.fill('/2#d4');
  await note.press('Enter');
  await enter(page, 4, 1);
  await expect(page.locator('[data-entry]').last()).toContainText('4, 1');
});

test('24 cards fit the stage, and large text breaks no verdict', async ({ page }) => {
  await page.goto('./#/oracle/draw');
  const box = page.getByRole('textbox', { name: 'Dice expression' });
  await box.fill('6#4d6kh3');
  await tapForResult(page, 'Draw 6#4d6kh3');
  await expect(result(page)).toBeInViewport({ ratio: 0.99 });

  await page.evaluate(() => (document.documentElement.style.fontSize = '32px'));
  await box.fill('d6 vs 7');
  await tapForResult(page, 'Draw d6 vs 7');
  const lines = await headline(page).evaluate((words) => {
    const range = new Range();
    range.selectNodeContents(words);
    return range.getClientRects().length;
  });
  expect(lines).toBe(1);
});
