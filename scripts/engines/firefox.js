import { launch } from 'puppeteer-core';
import { ensureProgram, PROGRAMS } from './programs.js';

/** Puppeteer turns off updates and telemetry. With no names and no proxy, nothing else gets out. */
const QUIET_PREFERENCES = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
};

/**
 * Headless Firefox with a new profile. Playwright drives only its own patched build.
 * @param {{ width: number, height: number }} screen
 * @returns {Promise<import('./engines.js').Browser>}
 */
export async function openFirefox(screen) {
  const firefox = await launch({
    browser: 'firefox',
    executablePath: ensureProgram(PROGRAMS.firefox),
    extraPrefsFirefox: QUIET_PREFERENCES,
    defaultViewport: screen,
    timeout: 90_000,
  });
  try {
    const page = await firefox.newPage();
    return {
      version: await firefox.version(),
      visit: (url) => page.goto(url),
      reload: () => page.reload(),
      evaluate: (expression) => page.evaluate(expression),
      click: (xpath) => page.click(`xpath/${xpath}`),
      screenshot: () => page.screenshot(),
      close: () => firefox.close(),
    };
  } catch (error) {
    await firefox.close();
    throw error;
  }
}
