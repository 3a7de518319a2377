import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';

const SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);

/** @param {(typeof SIGNALS)[number]} signal */
const exitOn = (signal) => process.exit(128 + constants.signals[signal]);

/** Runs programs in a temporary home. Closing it, or any exit, ends them and all they started. */
export function openWorkspace() {
  const home = mkdtempSync(join(tmpdir(), 'kingless-engine-'));
  /** @type {number[]} */
  const groups = [];

  function close() {
    process.off('exit', close);
    for (const signal of SIGNALS) process.off(signal, exitOn);
    for (const group of groups.splice(0).toReversed()) {
      try {
        process.kill(-group);
      } catch {
        // It has ended already.
      }
    }
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  process.on('exit', close);
  for (const signal of SIGNALS) process.on(signal, exitOn);

  /**
   * @param {string} program
   * @param {string[]} args
   * @param {NodeJS.ProcessEnv} [env]
   */
  function start(program, args, env) {
    const child = spawn(program, args, {
      detached: true,
      env: { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, ...env },
    });
    if (child.pid) groups.push(child.pid);
    let complaints = '';
    child.stderr.on('data', (text) => (complaints += text));
    /** @type {Promise<never>} Race it with the sign that the program is ready. */
    const died = new Promise((_, reject) => {
      child.on('error', reject);
      child.on('close', () => reject(new Error(`${program} stopped.\n${complaints}`.trim())));
    });
    died.catch(() => {});
    return { output: child.stdout.resume(), died };
  }
  return { start, close };
}
