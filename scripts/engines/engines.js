import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { listen, serveFolder } from '../../src/serve/app-server.js';
import { ROOT } from '../run.js';
import { openFirefox } from './firefox.js';
import { playShortGame } from './short-game.js';
import { openWebKit } from './webkit.js';

/**
 * What the game needs of a browser, whichever way it is driven.
 * @typedef {object} Browser
 * @property {string} version
 * @property {(url: string) => Promise<unknown>} visit
 * @property {() => Promise<unknown>} reload
 * @property {(expression: string) => Promise<unknown>} evaluate
 * @property {(xpath: string) => Promise<unknown>} click
 * @property {() => Promise<Uint8Array>} screenshot
 * @property {() => Promise<void>} close
 */

/** @typedef {keyof typeof ENGINES} Engine */

const ENGINES = { firefox: openFirefox, webkit: openWebKit };
const PHONE = { width: 390, height: 844 };
const PICTURES = join(ROOT, 'test-results', 'engines');

/**
 * @param {string} name
 * @returns {name is Engine}
 */
const isEngine = (name) => Object.hasOwn(ENGINES, name);

/** @param {string[]} names None means all. */
export function chooseEngines(names) {
  const all = Object.keys(ENGINES);
  const unknown = names.find((name) => !isEngine(name));
  if (unknown !== undefined) {
    throw new Error(`"${unknown}" is not an engine. Name ${all.join(' or ')}, or none for both.`);
  }
  return (names.length > 0 ? names : all).filter(isEngine);
}

async function serveBuild() {
  const folder = resolve(ROOT, process.env.KINGLESS_DIST || 'dist');
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`There is no build in ${folder}. Unset KINGLESS_DIST to have one made.`);
  }
  const { server, port } = await listen(serveFolder(folder), { port: 0, host: '127.0.0.1' });
  return {
    url: `http://127.0.0.1:${port}/`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/**
 * Plays the short game in one engine, and leaves pictures of it.
 * @param {Engine} engine
 */
export async function testEngine(engine) {
  const server = await serveBuild();
  /** @type {Browser | undefined} */
  let browser;
  /** @param {string} name */
  async function picture(name) {
    if (!browser) return;
    await browser.evaluate('document.getAnimations().forEach((motion) => motion.cancel())');
    mkdirSync(PICTURES, { recursive: true });
    writeFileSync(join(PICTURES, `${engine}-${name}.png`), await browser.screenshot());
  }
  try {
    browser = await ENGINES[engine](PHONE);
    console.log(browser.version);
    await playShortGame(browser, server, picture);
  } catch (error) {
    // A browser that has crashed can't take one, and the first error says more.
    await picture('failure').catch(() => {});
    throw error;
  } finally {
    server.stop();
    await browser?.close();
  }
}
