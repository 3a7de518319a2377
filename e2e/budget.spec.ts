import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from './support/fixtures';
import { DIST } from './support/server';

const BUDGET = 70_000;

test('a first Ask needs at most 70 KB of gzipped HTML, CSS and JS', async ({ page, context }) => {
  const requested = new Set<string>();
  context.on('request', (request) => {
    requested.add(new URL(request.url()).pathname.slice(1) || 'index.html');
  });

  await page.goto('./');
  await page.getByRole('button', { name: 'Ask', exact: true }).tap();
  await expect(page.locator('[data-result] [data-headline]')).toBeVisible();

  const files = [...requested]
    .filter((file) => /\.(html|css|m?js)$/.test(file))
    .map((file) => ({ file, bytes: gzipSync(readFileSync(join(DIST, file))).length }));
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  console.log(`First Ask: ${total} of ${BUDGET} bytes, gzipped`);
  for (const { file, bytes } of files) console.log(`${String(bytes).padStart(8)}  ${file}`);

  const kinds = new Set(files.map(({ file }) => file.split('.').at(-1)));
  expect(kinds).toEqual(new Set(['html', 'css', 'js']));
  expect(total).toBeLessThanOrEqual(BUDGET);
});

test('the font never holds up an answer', async ({ page }) => {
  const held = page.waitForRequest(/\.woff2?$/);
  await page.route(/\.woff2?$/, () => {});
  await page.goto('./', { waitUntil: 'domcontentloaded' });
  await page.getByRole('button', { name: 'Ask', exact: true }).tap();
  await expect(page.locator('[data-result] [data-headline]')).toBeVisible();
  await held;

  const displays = await page.evaluate(() => [...document.fonts].map((font) => font.display));
  expect(displays).not.toEqual([]);
  for (const display of displays) expect(['swap', 'optional']).toContain(display);
});

test('a launch waits for one script and one style sheet', () => {
  const html = readFileSync(join(DIST, 'index.html'), 'utf8');
  expect(html.match(/\.js"/g)).toHaveLength(1);
  expect(html.match(/\.css"/g)).toHaveLength(1);
});
