// Runs before anything is installed, so it may import only Node's own modules.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './run.js';

/** @param {string} version Such as "20.19.0". */
export function isSupportedNode(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major > 20 || (major === 20 && minor >= 19);
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}

/**
 * Whether node_modules holds what package-lock.json asks for.
 * @param {string} project
 */
export function areInstalled(project) {
  const wanted = packagesIn(join(project, 'package-lock.json'));
  // npm writes this record last, so an interrupted install has none.
  const installed = packagesIn(join(project, 'node_modules', '.package-lock.json'));
  return Object.entries(wanted)
    .filter(([path, { optional }]) => path !== '' && !optional)
    .every(
      ([path, { version }]) =>
        installed[path]?.version === version && existsSync(join(project, path)),
    );
}

/**
 * Whether npm is installing this project's own dependencies, rather than packing the project or
 * installing it into another.
 * @param {string} project
 * @param {NodeJS.ProcessEnv} env What npm gives a script.
 */
export function isOwnInstall(project, { npm_command: command, npm_config_local_prefix: prefix }) {
  if (command === 'pack' || command === 'publish' || !prefix) return false;
  return realpathSync(prefix) === realpathSync(project);
}

/** Installs the dependencies if they are missing or out of date. */
export function ensureDependencies() {
  if (!isSupportedNode(process.versions.node)) {
    throw new Error(`Kingless needs Node 20.19 or later, and this is ${process.versions.node}.`);
  }
  if (areInstalled(ROOT)) return;
  console.log('Installing dependencies…');
  // Through a shell, as npm is a batch file on Windows.
  if (!run('npm ci --include=dev --no-audit --no-fund', [], { shell: true })) {
    throw new Error('The dependencies could not be installed. The reason is above.');
  }
}
