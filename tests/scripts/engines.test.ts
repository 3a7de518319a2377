import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { chooseEngines } from '../../scripts/engines/engines.js';
import { ensureProgram, PROGRAMS } from '../../scripts/engines/programs.js';

let PATH: string;
beforeEach(() => {
  PATH = mkdtempSync(join(tmpdir(), 'kingless-path-'));
});
afterEach(() => rmSync(PATH, { recursive: true }));

function addProgram(name: string) {
  writeFileSync(join(PATH, name), '');
  chmodSync(join(PATH, name), 0o755);
  return join(PATH, name);
}

test('a setting wins over PATH, and nothing is installed for either', () => {
  const [onPath, named, install] = [addProgram('firefox'), addProgram('nightly'), vi.fn()];
  expect(ensureProgram(PROGRAMS.firefox, { PATH }, install)).toBe(onPath);
  expect(ensureProgram(PROGRAMS.firefox, { PATH, KINGLESS_FIREFOX: named }, install)).toBe(named);
  expect(() => ensureProgram(PROGRAMS.firefox, { PATH, KINGLESS_FIREFOX: 'no' }, install)).toThrow(
    'KINGLESS_FIREFOX is "no", which is not a program',
  );
  expect(install).not.toHaveBeenCalled();
});

test('a missing program is installed, or else is a failure that says what to do', () => {
  expect(() => ensureProgram(PROGRAMS.webkit, { PATH }, () => {})).toThrow(
    'sudo apt-get install webkit2gtk-driver',
  );
  const install = vi.fn(() => addProgram('Xvfb'));
  expect(ensureProgram(PROGRAMS.xvfb, { PATH }, install)).toBe(join(PATH, 'Xvfb'));
  expect(install).toHaveBeenCalledWith('xvfb');
});

test('both engines run unless one is named', () => {
  expect(chooseEngines([])).toEqual(['firefox', 'webkit']);
  expect(chooseEngines(['webkit'])).toEqual(['webkit']);
  expect(() => chooseEngines(['opera'])).toThrow('"opera" is not an engine');
});
