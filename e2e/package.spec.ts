import { execSync, spawn, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { headline, tapForResult } from './support/play';
import { DIST } from './support/server';
import manifest from '../package.json' with { type: 'json' };
import lock from '../package-lock.json' with { type: 'json' };

/** Packs the build under test, and unpacks it beside the runtime dependencies and nothing else. */
function install(folder: string) {
  const source = join(folder, 'source');
  mkdirSync(source);
  cpSync('src', join(source, 'src'), { recursive: true });
  cpSync('.gitignore', join(source, '.gitignore'));
  cpSync(DIST, join(source, 'dist'), { recursive: true });
  // Without `prepare`, which would build again.
  writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  execSync('npm pack ./source --silent --offline', { cwd: folder });
  execSync(`tar -xzf kingless-${manifest.version}.tgz`, { cwd: folder });
  for (const [path, entry] of Object.entries(lock.packages)) {
    if (path && !('dev' in entry)) cpSync(path, join(folder, path), { recursive: true });
  }
  return join(folder, 'package');
}

test('the packed command serves the app, and explains itself', async ({ page }) => {
  const folder = mkdtempSync(join(tmpdir(), 'kingless-'));
  const installed = install(folder);
  const command = join(installed, manifest.bin.kingless);
  const kingless = (...args: string[]) =>
    spawnSync(process.execPath, [command, ...args], { encoding: 'utf8', timeout: 20_000 });
  const failure = (words: string) => ({ status: 1, stderr: expect.stringContaining(words) });

  const server = spawn(process.execPath, [command, '--port', '0'], { cwd: tmpdir() });
  let said = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (said += text));
  try {
    await expect.poll(() => said).toContain('npx kingless --host');
    const [, port] = /http:\/\/localhost:(\d+)\//.exec(said)!;
    await page.goto(`http://127.0.0.1:${port}/`);
    await tapForResult(page, 'Ask');
    await expect(headline(page)).toContainText(/Yes|No|Maybe/);

    expect(kingless('--version').stdout.trim()).toBe(manifest.version);
    expect(kingless('--help').stdout).toContain('Usage: npx kingless');
    expect(kingless('--port', port)).toMatchObject(
      failure(`Port ${port} is already in use. Choose another with: npx kingless --port N`),
    );
    rmSync(join(installed, 'dist'), { recursive: true });
    expect(kingless('--port', '0')).toMatchObject(failure('There is no built app'));
  } finally {
    server.kill();
    rmSync(folder, { recursive: true });
  }
});
