// The steps of `npm test` and `npm run test:soak`. Each says how long it took.
import { build, runTool } from './run.js';

/**
 * @param {string} title
 * @param {() => void} work
 */
function step(title, work) {
  console.log(`\n== ${title}`);
  const start = performance.now();
  work();
  console.log(`== ${title}: ${Math.round((performance.now() - start) / 1000)} s`);
}

/**
 * @param {string} title
 * @param {string} dependency
 * @param {string[]} command
 */
export function check(title, dependency, command) {
  step(title, () => {
    if (!runTool(dependency, command)) throw new Error(`${title}: failed.`);
  });
}

/**
 * Builds, finds a browser, and runs these specs in it, or all of them.
 * @param {string[]} specs
 */
export async function browserTests(specs = []) {
  step('Build', () => build(['--logLevel', 'warn']));
  const { ensureBrowser } = await import('./install-browser.js');
  check(`Browser tests in ${ensureBrowser()}`, '@playwright/test', [
    'playwright',
    'test',
    ...specs,
  ]);
}
