// `npm run dev` and `npm run build`.
import { ensureDependencies } from './dependencies.js';
import { build, main, runTool } from './run.js';

await main(() => {
  const [command, ...args] = process.argv.slice(2);
  ensureDependencies();
  if (command === 'build') build(args);
  else if (!runTool('vite', ['vite', ...args])) process.exitCode = 1;
});
