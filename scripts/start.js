// `npm start`.
import { resolve } from 'node:path';
import { parseOptions, USAGE } from '../src/serve/options.js';
import { ensureDependencies } from './dependencies.js';
import { build, main, ROOT } from './run.js';

await main(async () => {
  const options = parseOptions(process.argv.slice(2));
  if (options.help) return console.log(USAGE);
  ensureDependencies();
  const { checkPort, serve } = await import('../src/serve/serve.js');
  // Before the build, which would empty the folder under a copy that is already running.
  await checkPort(options);
  console.log('Building…');
  build(['--logLevel', 'warn']);
  await serve(resolve(ROOT, process.env.KINGLESS_DIST || 'dist'), options);
});
