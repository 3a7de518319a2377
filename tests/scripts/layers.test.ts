import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './scratch';

const LAYERS = [
  'draw',
  'tables',
  'engine',
  'storage',
  'export',
  'ui/kit',
  'ui/state',
  'ui/oracle',
  'ui/journal',
  'app',
];
const PURE = [...LAYERS.slice(0, 3), 'games/chess/rules'];
const SETTINGS = ['.oxlintrc.json', 'scripts/lint/layers.js'];

/** The files that the project's lint settings refuse under the given kind of rule. */
function refused(files: Record<string, string>, rule = 'no-restricted') {
  const cwd = scratch({
    ...files,
    ...Object.fromEntries(SETTINGS.map((file) => [file, readFileSync(file, 'utf8')])),
    'package.json': '{ "type": "module" }',
  });
  const oxlint = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json'], { cwd });
  const found = JSON.parse(String(stdout)).diagnostics.filter(({ code }) => code.includes(rule));
  return new Set(found.map(({ filename }) => filename.replaceAll('\\', '/')));
}

test.each([
  ['an import', 'a', (to) => `import { a } from '${to}/a'; export default a;`],
  ['a nested import', 'deep/a', (to) => `export { a } from '../${to}/deep/a';`],
  ['a type import', 'a', (to) => `import type { A } from '${to}/a'; export type B = A;`],
  ['a dynamic import', 'a', (to) => `export const a = import('${to}/a');`],
])('%s may only point at an earlier layer', (_kind, name, source) => {
  const files = {};
  const wrong = new Set();
  for (const from of LAYERS) {
    for (const to of LAYERS) {
      const file = `src/${from}/${name}-${LAYERS.indexOf(to)}.ts`;
      files[file] = source(`./${posix.relative(from, to)}`);
      if (LAYERS.indexOf(to) > LAYERS.indexOf(from)) wrong.add(file);
    }
  }
  expect(refused(files, 'layers')).toEqual(wrong);
});

test.each([
  "export { h } from 'preact';",
  "export { useState } from 'preact/hooks';",
  "export { signal } from '@preact/signals';",
  "export { Dexie } from 'dexie';",
  'export const a = Math.random();',
  'export const a = Date.now();',
  'export const a = new Date();',
])('the pure layers, and only they, refuse %s', (source) => {
  const files = Object.fromEntries(
    [...LAYERS, ...PURE].map((layer) => [`src/${layer}/a.ts`, source]),
  );
  expect(refused(files)).toEqual(new Set(PURE.map((layer) => `src/${layer}/a.ts`)));
});

test('only the list of games imports one, and a game’s rules import no screen', () => {
  const importing = (imports: Record<string, string>) =>
    Object.entries(imports).map(([file, to]) => [`src/${file}`, `export * from '${to}';`]);
  const right = importing({
    'games/index.ts': './chess/manifest',
    'games/chess/ui/a.ts': '../rules/a',
    'games/chess/rules/a.ts': '../../../engine/a',
    'app/a.ts': '../games',
  });
  const wrong = importing({
    'app/b.ts': '../games/chess/manifest',
    'ui/party/b.ts': '../../games',
    'games/go/ui/b.ts': '../../chess/ui/a',
    'games/chess/rules/b.ts': '../ui/a',
    'games/chess/rules/c.ts': '../../../storage/a',
    'ui/unlisted/a.ts': '../kit/a',
  });
  const files = Object.fromEntries([...right, ...wrong]);
  expect(refused(files, 'layers')).toEqual(new Set(wrong.map(([file]) => file)));
});

test('no two files import each other', () => {
  const files = { 'src/draw/a.ts': "import './b';", 'src/draw/b.ts': "import './a';" };
  expect(refused(files, 'no-cycle')).toEqual(new Set(Object.keys(files)));
});
