import { expect, test } from 'vitest';
import { areInstalled, isOwnInstall, isSupportedNode } from '../../scripts/dependencies.js';
import { scratch } from './scratch';

const lock = (version, more = {}) =>
  JSON.stringify({ packages: { 'node_modules/a': { version }, ...more } });
const wanted = lock('2.0.0', { '': {}, 'node_modules/b': { version: '1.0.0', optional: true } });
const RECORD = 'node_modules/.package-lock.json';
const FILES = { 'node_modules/a/index.js': '' };

test.each([
  ['a fresh clone', {}, false],
  ['an interrupted install', FILES, false],
  ['an older version', { ...FILES, [RECORD]: lock('1.0.0') }, false],
  ['a deleted package', { [RECORD]: lock('2.0.0') }, false],
  ['all but an optional package', { ...FILES, [RECORD]: lock('2.0.0') }, true],
])('dependencies with %s', (_case, files, installed) => {
  expect(areInstalled(scratch({ 'package-lock.json': wanted, ...files }))).toBe(installed);
});

test('Node is supported from 20.19', () => {
  const versions = ['18.20.0', '20.9.0', '20.18.3', '20.19.0', '24.0.0'];
  expect(versions.filter(isSupportedNode)).toEqual(['20.19.0', '24.0.0']);
});

test.each([
  ['ci', 'here', true],
  ['install', 'here', true],
  ['pack', 'here', false],
  ['publish', 'here', false],
  ['ci', 'elsewhere', false],
  ['install', 'elsewhere', false],
  ['exec', 'elsewhere', false],
])('npm %s, run %s, is the project’s own install: %s', (command, where, own) => {
  const project = scratch();
  const prefix = where === 'here' ? project : scratch();
  expect(isOwnInstall(project, { npm_command: command, npm_config_local_prefix: prefix })).toBe(
    own,
  );
});
