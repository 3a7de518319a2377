// npm runs this to pack the project or install it from a git URL, which both need the built app.
// It also runs it after `npm ci`, where a build would only be repeated by the next command.
import { ensureDependencies, isOwnInstall } from './dependencies.js';
import { build, main, ROOT } from './run.js';

await main(() => {
  if (isOwnInstall(ROOT, process.env)) return;
  ensureDependencies();
  // The package holds `dist`, whatever KINGLESS_DIST says.
  build(['--logLevel', 'warn', '--outDir', 'dist']);
});
