// `npm run test:soak`: the tests that have a full size, at that size. Words narrow it to the files
// whose paths hold one of them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureDependencies } from './dependencies.js';
import { browserTests, check } from './checks.js';
import { main, ROOT } from './run.js';

/** @param {string} folder */
function sizedTestsIn(folder) {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
    .filter((file) => /\.(test|spec)\.ts$/.test(file))
    .filter((file) => /from '[./\w]*support\/sizes'/.test(readFileSync(join(ROOT, file), 'utf8')));
}

await main(async () => {
  const words = process.argv.slice(2);
  const isChosen = (/** @type {string} */ file) =>
    words.length === 0 || words.some((word) => file.includes(word));
  const [units, specs] = [sizedTestsIn('tests'), sizedTestsIn('e2e')];
  const all = [...units, ...specs];
  const unknown = words.find((word) => !all.some((file) => file.includes(word)));
  if (unknown !== undefined) {
    throw new Error(`No soak test has "${unknown}" in its path. They are:\n  ${all.join('\n  ')}`);
  }

  ensureDependencies();
  process.env.KINGLESS_SOAK = '1';
  if (units.some(isChosen))
    check('Unit tests', 'vitest', ['vitest', 'run', ...units.filter(isChosen)]);
  if (specs.some(isChosen)) await browserTests(specs.filter(isChosen));
  console.log('\nThe soak passed.');
});
