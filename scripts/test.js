// `npm test`: every check, the quickest first, stopping at the first that fails.
import { ensureDependencies } from './dependencies.js';
import { build, main, runTool } from './run.js';

/**
 * @param {string} title
 * @param {string} dependency
 * @param {string[]} command
 */
function check(title, dependency, command) {
  console.log(`\n== ${title}`);
  if (!runTool(dependency, command)) throw new Error(`${title}: failed.`);
}

await main(async () => {
  if (process.argv.length > 2) {
    throw new Error(
      'npm test takes no options. For one file, use "npx vitest run FILE" or "npx playwright test FILE".',
    );
  }
  ensureDependencies();
  check('Formatting', 'prettier', ['prettier', '--check', '.']);
  check('Lint', 'oxlint', ['oxlint', '--type-aware', '--deny-warnings']);
  check('Types', 'typescript', ['tsc']);
  check('Unit tests', 'vitest', ['vitest', 'run']);

  console.log('\n== Build');
  build(['--logLevel', 'warn']);
  const { ensureBrowser } = await import('./install-browser.js');
  check(`Browser tests in ${ensureBrowser()}`, '@playwright/test', ['playwright', 'test']);
  console.log('\nAll checks passed.');
});
