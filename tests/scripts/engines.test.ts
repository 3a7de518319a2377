import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { chooseEngines } from '../../scripts/engines/engines.js';
import { ensureProgram, PROGRAMS } from '../../scripts/engines/programs.js';
import { scratch } from './scratch';

const RUNNABLE = 0o755;

test('a setting wins over PATH, and nothing is installed for either', () => {
  const PATH = scratch({ firefox: '', nightly: '' }, RUNNABLE);
  const [onPath, named, install] = [join(PATH, 'firefox'), join(PATH, 'nightly'), vi.fn()];
  expect(ensureProgram(PROGRAMS.firefox, { PATH }, install)).toBe(onPath);
  expect(ensureProgram(PROGRAMS.firefox, { PATH, KINGLESS_FIREFOX: named }, install)).toBe(named);
  expect(() => ensureProgram(PROGRAMS.firefox, { PATH, KINGLESS_FIREFOX: 'no' }, install)).toThrow(
    'KINGLESS_FIREFOX is "no", which is not a program',
  );
  expect(install).not.toHaveBeenCalled();
});

test('a missing program is installed, or else is a failure that says what to do', () => {
  const PATH = scratch();
  expect(() => ensureProgram(PROGRAMS.webkit, { PATH }, () => {})).toThrow(
    'sudo apt-get install webkit2gtk-driver',
  );
  const install = vi.fn(() => writeFileSync(join(PATH, 'Xvfb'), '', { mode: RUNNABLE }));
  expect(ensureProgram(PROGRAMS.xvfb, { PATH }, install)).toBe(join(PATH, 'Xvfb'));
  expect(install).toHaveBeenCalledWith('xvfb');
});

test('both engines run unless one is named', () => {
  expect(chooseEngines([])).toEqual(['firefox', 'webkit']);
  expect(chooseEngines(['webkit'])).toEqual(['webkit']);
  expect(() => chooseEngines(['opera'])).toThrow('"opera" is not an engine');
});
