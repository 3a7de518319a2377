// `npm start` loads this before anything is installed, so it may import only Node's own modules.
import { readFileSync } from 'node:fs';
import { parseOptions, usage } from './options.js';

/**
 * Runs a command, and turns its failure into a message and an exit code.
 * @param {() => void | Promise<void>} command
 */
export async function main(command) {
  try {
    await command();
  } catch (error) {
    console.error(`\n${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 1;
  }
}

/** @returns {string} */
function version() {
  return JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version;
}

/**
 * Reads the command line, and answers --help and --version or else starts.
 * @param {string} command What the user types before any option.
 * @param {(options: import('./options.js').Options) => Promise<void>} start
 */
export function serveCommand(command, start) {
  return main(async () => {
    const options = parseOptions(process.argv.slice(2), command);
    if (options.help) console.log(usage(command));
    else if (options.version) console.log(version());
    else await start(options);
  });
}
