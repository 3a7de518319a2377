// `npm start`.
import { resolve } from 'node:path';
import { serveCommand } from '../src/serve/command.js';
import { ensureDependencies } from './dependencies.js';
import { build, ROOT } from './run.js';

await serveCommand('npm start --', async (options) => {
  ensureDependencies();
  const { checkPort, serve } = await import('../src/serve/serve.js');
  // Before the build, which would empty the folder under a copy that is already running.
  await checkPort(options);
  console.log('Building…');
  build(['--logLevel', 'warn']);
  await serve(resolve(ROOT, process.env.KINGLESS_DIST || 'dist'), options);
});
