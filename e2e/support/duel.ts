import { expect, type Page } from '@playwright/test';
import { button, enter, openTab, useSource } from './play';

async function raiseLevel(page: Page, to: number) {
  const level = page.locator('[data-stat="el"]');
  while (Number(await level.getAttribute('data-value')) < to) {
    await button(page, 'Raise level').click();
  }
}

/** Starts a fight between a new fighter and some wolves, all of one level. `byHand` is initiative. */
export async function startDuel(page: Page, { level = 1, foes = 1, byHand = [] as number[] } = {}) {
  await openTab(page, 'Party');
  await button(page, 'New hero').click();
  await raiseLevel(page, level);
  await button(page, 'Create hero').click();
  await button(page, 'Rest').waitFor();
  await openTab(page, 'Bestiary');
  await page.getByRole('link', { name: /^Wolf/ }).click();
  await raiseLevel(page, level);
  for (let foe = 0; foe < foes; foe++) await button(page, 'Add to fight').click();
  await openTab(page, 'Party');
  if (byHand.length > 0) await useSource(page, 'By hand');
  await button(page, 'Start fight').click();
  await enter(page, ...byHand);
  await expect(page.getByText('Round 1')).toBeVisible();
}
