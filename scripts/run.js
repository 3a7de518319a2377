import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export { main } from '../src/serve/command.js';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a program in the project's folder, showing its output. True if it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} options
 */
export function run(program, args, options = {}) {
  return spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options }).status === 0;
}

/**
 * Runs a dependency's command with this Node, which needs no shell on any system.
 * @param {string} dependency
 * @param {string[]} command Its name, then its arguments.
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runTool(dependency, [name = dependency, ...args], options) {
  const folder = join(ROOT, 'node_modules', dependency);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const script = join(folder, typeof bin === 'string' ? bin : bin[name]);
  return run(process.execPath, [script, ...args], options);
}

/**
 * Makes a production build, whatever NODE_ENV says.
 * @param {string[]} args
 */
export function build(args = []) {
  const env = { ...process.env, NODE_ENV: 'production' };
  if (!runTool('vite', ['vite', 'build', ...args], { env })) throw new Error('The build failed.');
}
