import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { listen, serveFolder } from '../../src/serve/app-server.js';
import { QUIET_FLAGS } from '../browser.js';
import { ensureBrowser } from '../install-browser.js';
import { fixTheShuffle, playCampaign } from './campaign.js';
import { SCREENS } from './screenshots.js';

/** Long enough for cards to land, and for odds and forecasts to come back from their workers. */
const SETTLE_MS = 1500;

/**
 * @param {import('@playwright/test').Page} page
 * @param {{ width: number, height: number, scale: number }} screen
 */
async function photograph(page, { width, height, scale }) {
  await page.setViewportSize({ width, height });
  await page.waitForTimeout(SETTLE_MS);
  await page.locator('.notice').waitFor({ state: 'hidden' });
  return sharp(await page.screenshot({ animations: 'disabled' }))
    .resize(width * scale)
    .png({ palette: true, colours: 128, dither: 0, effort: 7 })
    .toBuffer();
}

/**
 * Plays a campaign in a built folder, and gives its pictures as palette PNGs by name.
 * @param {string} folder
 */
export async function takePictures(folder) {
  const { narrow } = SCREENS;
  const browser = await chromium.launch({ executablePath: ensureBrowser(), args: QUIET_FLAGS });
  const { server, port } = await listen(serveFolder(folder), { port: 0, host: '127.0.0.1' });
  try {
    const page = await browser.newPage({
      viewport: { width: narrow.width, height: narrow.height },
      deviceScaleFactor: narrow.scale,
      hasTouch: true,
      colorScheme: 'dark',
      serviceWorkers: 'block',
    });
    await page.addInitScript(fixTheShuffle);
    await page.goto(`http://127.0.0.1:${port}/`);
    /** @type {Map<string, Buffer>} */
    const pictures = new Map();
    await playCampaign(page, async (name, form) => {
      pictures.set(name, await photograph(page, SCREENS[form ?? 'narrow']));
    });
    return pictures;
  } finally {
    await browser.close();
    server.close();
  }
}
