import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from './server';

export const NEXT_VERSION = 'next';

/**
 * Copies the build as the harshest of updates: every hashed file gets a new name, so nothing that
 * the old version loads is left on the server or in the new precache.
 */
export function makeNextVersion(folder: string) {
  cpSync(DIST, folder, { recursive: true });
  const edit = (file: string, change: (text: string) => string) =>
    writeFileSync(join(folder, file), change(readFileSync(join(folder, file), 'utf8')));

  const assets = readdirSync(join(folder, 'assets'));
  const rename = (name: string) => `next-${name}`;
  const code = assets.filter((name) => /\.(js|css)$/.test(name)).map((name) => `assets/${name}`);
  for (const file of ['index.html', 'sw.js', ...code]) {
    edit(file, (text) => assets.reduce((all, name) => all.replaceAll(name, rename(name)), text));
  }
  for (const name of assets) {
    renameSync(join(folder, 'assets', name), join(folder, 'assets', rename(name)));
  }
  edit('index.html', (text) => text.replace(/(?<=name="version" content=")[^"]+/, NEXT_VERSION));
  edit('sw.js', (text) => text.replace(/(?<=url:"index.html",revision:")\w+/, NEXT_VERSION));
  return folder;
}
