import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { findBrowser } from '../../scripts/browser.js';
import { ensureBrowser } from '../../scripts/install-browser.js';
import { scratch } from './scratch';

test('the setting comes first, then PATH, then the download', () => {
  const PATH = scratch({ chromium: '', mine: '', downloaded: '' }, 0o755);
  const [chromium, mine, downloaded] = ['chromium', 'mine', 'downloaded'].map((n) => join(PATH, n));
  expect(findBrowser({ PATH, KINGLESS_BROWSER: mine }, downloaded)).toBe(mine);
  expect(findBrowser({ PATH, KINGLESS_BROWSER: 'mine' }, downloaded)).toBe(mine);
  expect(findBrowser({ PATH }, downloaded)).toBe(chromium);
  expect(findBrowser({}, downloaded)).toBe(downloaded);
  expect(findBrowser({}, join(PATH, 'absent'))).toBeUndefined();
});

test('a setting that names no program is an error', () => {
  expect(() => findBrowser({ KINGLESS_BROWSER: scratch() })).toThrow(/KINGLESS_BROWSER is ".+"/);
});

test('installers are tried in turn, only until there is a browser', () => {
  let browser;
  const installers = [vi.fn(), vi.fn(() => (browser = 'chromium')), vi.fn()];
  expect(ensureBrowser(() => browser, installers)).toBe('chromium');
  expect(ensureBrowser(() => browser, installers)).toBe('chromium');
  expect(installers.map((install) => install.mock.calls.length)).toEqual([1, 1, 0]);
});

test('with no way to get a browser, it says what to do', () => {
  expect(() => ensureBrowser(() => undefined, [() => {}])).toThrow(/npx playwright install/);
});
