import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './scratch';

const LAYERS = ['draw', 'tables', 'rules', 'campaign', 'storage', 'export', 'ui'];
const PURE = LAYERS.slice(0, 4);

/** The files that the project's lint settings refuse under the given kind of rule. */
function refused(files: Record<string, string>, rule = 'no-restricted') {
  const cwd = scratch({ ...files, '.oxlintrc.json': readFileSync('.oxlintrc.json', 'utf8') });
  const oxlint = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json'], { cwd });
  const found = JSON.parse(String(stdout)).diagnostics.filter(({ code }) => code.includes(rule));
  return new Set(found.map(({ filename }) => filename.replaceAll('\\', '/')));
}

test.each([
  ['an import', 'a', (to) => `import { a } from '../${to}/a'; export default a;`],
  ['a nested import', 'deep/a', (to) => `export { a } from '../../${to}/deep/a';`],
  ['a type import', 'a', (to) => `import type { A } from '../${to}/a'; export type B = A;`],
  ['a dynamic import', 'a', (to) => `export const a = import('../${to}/a');`],
])('%s may only point at an earlier layer', (_kind, name, source) => {
  const files = {};
  const wrong = new Set();
  for (const from of LAYERS) {
    for (const to of LAYERS) {
      const file = `src/${from}/${name}-${to}.ts`;
      files[file] = source(to);
      if (LAYERS.indexOf(to) > LAYERS.indexOf(from)) wrong.add(file);
    }
  }
  expect(refused(files)).toEqual(wrong);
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
  const files = Object.fromEntries(LAYERS.map((layer) => [`src/${layer}/a.ts`, source]));
  expect(refused(files)).toEqual(new Set(PURE.map((layer) => `src/${layer}/a.ts`)));
});
