import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../e2e/support/server';
import { scratch } from '../scripts/scratch';

const SCRIPT = 'console.log("deal");\n'.repeat(100);

async function served() {
  const folder = scratch({
    'dist/index.html': '<h1>Kingless</h1>',
    'dist/sw.js': SCRIPT,
    'dist/assets/app-1a2b.js': SCRIPT,
    'beside.txt': 'not part of the app',
  });
  const server = await startServer(join(folder, 'dist'));
  onTestFinished(server.stop);
  return server.url;
}

test('hashed files are gzipped and cached for good', async () => {
  const response = await fetch(`${await served()}assets/app-1a2b.js`);
  expect(response.headers.get('content-encoding')).toBe('gzip');
  expect(response.headers.get('cache-control')).toContain('immutable');
  expect(await response.text()).toBe(SCRIPT);
});

test.each(['', 'sw.js'])('/%s is checked on every visit', async (path) => {
  const url = (await served()) + path;
  const { headers } = await fetch(url);
  expect(headers.get('cache-control')).toBe('no-cache');
  const again = await fetch(url, { headers: { 'if-none-match': String(headers.get('etag')) } });
  expect(again.status).toBe(304);
});

test.each(['assets/gone.js', '%2e%2e%2fbeside.txt', '%00', '%'])(
  '/%s is not found',
  async (path) => {
    expect((await fetch((await served()) + path)).status).toBe(404);
  },
);

test('a backwards range gets the whole file', async () => {
  const response = await fetch(`${await served()}sw.js`, { headers: { range: 'bytes=9-2' } });
  expect(await response.text()).toBe(SCRIPT);
});

test('npm start says when its port is taken, before it builds', async () => {
  const { port } = new URL(await served());
  const start = spawnSync(process.execPath, ['scripts/start.js', '--port', port], {
    encoding: 'utf8',
    timeout: 30_000,
  });
  expect(start.status).toBe(1);
  expect(start.stderr).toContain(`Port ${port} is already in use`);
  expect(start.stdout).not.toContain('Building');
});
