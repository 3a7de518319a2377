import type { BrowserContext, Page } from '@playwright/test';
import { sized } from '../tests/support/sizes';
import { startDuel } from './support/duel';
import { expect, test } from './support/fixtures';
import { launchPersistent } from './support/persistent';
import { button, stored } from './support/play';

const KILLS = sized(3, 20);
/** Either size plays far enough for the fight to draw blood. */
const RESULTS_BETWEEN_KILLS = sized(22, 2);

/** Ends every process of this test's own browser at once, as a flat battery would. */
async function prepareKill(context: BrowserContext) {
  const session = await context.browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const closed = context.waitForEvent('close', { timeout: 0 });
  return async () => {
    for (const { id } of processInfo) {
      try {
        process.kill(id, 'SIGKILL');
      } catch {
        // It went down with its parent.
      }
    }
    await closed;
  };
}

/** Taps as fast as the app answers, fighting while there is a fight, and logs each result shown. */
function playOn() {
  new MutationObserver(() => {
    const id = document.querySelector('[data-result]')?.getAttribute('data-result');
    if (id) console.info(`shown ${id}`);
  }).observe(document.body, { childList: true, subtree: true });
  setInterval(() => {
    const main = document.getElementById('main-action');
    const survive = document.querySelector<HTMLElement>('dialog .list-button');
    if (main?.textContent === 'Choose foes' || main?.textContent === 'New hero')
      location.hash = '#/oracle';
    else (survive ?? main)?.click();
  }, 25);
}

async function expectAgreement(page: Page, shown: Set<string>) {
  const entries = await stored(page, 'entries');
  const [{ state, nextPosition }] = await stored(page, 'campaigns');
  const ids = entries.map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining([...shown]));
  expect(new Set(ids).size).toBe(nextPosition - 1);

  const lastShuffle = entries.findLastIndex(({ kind }) => kind === 'shuffle');
  const dealt = entries
    .slice(lastShuffle + 1)
    .flatMap(({ draws }) => draws.map(({ card }) => card));
  const { pile, discards } = state.sources.deck;
  expect(discards).toEqual(dealt);
  expect(new Set([...pile, ...discards]).size).toBe(48);

  const changes = entries.flatMap((entry) => entry.changes ?? []);
  for (const { name, sheet } of state.game.characters) {
    const ofLife = changes.filter(({ who, what }) => who === name && what === 'Life');
    const lost = ofLife.reduce((sum, { from, to }) => sum + from - to, 0);
    expect(sheet.wounds, name).toBe(lost);
  }
  return changes;
}

test(`killed ${KILLS} times during play, it keeps every result that it showed`, async ({
  baseURL,
}, info) => {
  test.setTimeout(600_000);
  const shown = new Set<string>();

  for (let kills = 0; kills <= KILLS; kills++) {
    const context = await launchPersistent(info.outputPath('profile'), 'block');
    try {
      const page = context.pages()[0];
      await page.goto(`${baseURL}#/party`);
      if (kills === 0) await startDuel(page, { level: 12, foes: 6 });
      await button(page, 'Undo').waitFor();
      const changes = await expectAgreement(page, shown);
      if (kills === KILLS) {
        expect(changes.filter(({ what }) => what === 'Life').length).toBeGreaterThan(3);
        break;
      }

      const kill = await prepareKill(context);
      const enough = shown.size + RESULTS_BETWEEN_KILLS + (kills % 4);
      await new Promise<void>((resolve) => {
        page.on('console', (message) => {
          if (message.text().startsWith('shown ')) shown.add(message.text().slice(6));
          // A different wait each time, so that the kill lands in different parts of a save.
          if (shown.size >= enough) setTimeout(resolve, (kills * 7) % 30);
        });
        page.evaluate(playOn).catch(() => {});
      });
      await kill();
    } finally {
      await context.close();
    }
  }
  expect(shown.size).toBeGreaterThan(40);
});
