import { build } from 'vite';
import { expect, test } from 'vitest';
import wolf from '~icons/game-icons/wolf-head';
import { pathData } from '../../scripts/build/game-icons';
import { filesLeftOut, offline } from '../../scripts/build/offline';
import { scratch } from './scratch';

test('an icon imports as path data', () => {
  expect(wolf).toMatch(/^m[\d\s.,a-z-]{100,}$/i);
});

test("an icon's paths each keep their own origin", () => {
  expect(pathData('<path d="M1 1h2z"/><path fill="red" d="m5 5h2z"/>', 'two')).toBe(
    'M1 1h2zM0 0m5 5h2z',
  );
  expect(() => pathData('<circle r="1"/>', 'dot')).toThrow('dot has no path');
});

test('files missing from the precache are found, in any folder', () => {
  const folder = scratch({ 'sw.js': '[{url:"a.js"}]', 'a.js': '', 'assets/a.js': '' });
  expect(filesLeftOut(folder)).toEqual(['assets/a.js']);
});

test('the build fails if Workbox skips a file', async () => {
  const root = scratch({ 'index.html': '<head></head>', 'public/.skipped': 'x' });
  await expect(
    build({ root, configFile: false, logLevel: 'silent', plugins: [offline()] }),
  ).rejects.toThrow('Not available offline: .skipped');
});
