import { parseArgs } from 'node:util';

const DEFAULT_PORT = 4173;

/** @param {string} command What the user types before any option, such as "npx kingless". */
export const usage = (command) => `Usage: ${command} [--port N] [--host]

Serves Kingless, an app for playing tabletop RPGs alone.

  --port N       Serve on port N (default ${DEFAULT_PORT}; 0 takes any free port).
                 A browser keeps campaigns per address, so keep to one port.
  --host         Also serve to the home network, and print a QR code for a phone.
  -h, --help     Show this help.
  -v, --version  Show the version.`;

/**
 * @typedef {object} Options
 * @property {string} command As in `usage`, for advice that can be pasted.
 * @property {number} port
 * @property {boolean} host
 * @property {boolean} help
 * @property {boolean} version
 */

/**
 * @param {string[]} args
 * @param {string} command
 * @returns {Options}
 */
export function parseOptions(args, command) {
  try {
    const { port, ...switches } = parseArgs({
      args,
      options: {
        port: { type: 'string', default: String(DEFAULT_PORT) },
        host: { type: 'boolean', default: false },
        help: { type: 'boolean', short: 'h', default: false },
        version: { type: 'boolean', short: 'v', default: false },
      },
    }).values;
    if (!/^\d+$/.test(port) || Number(port) > 65535) {
      throw new Error(`--port needs a whole number from 0 to 65535, not "${port}".`);
    }
    return { command, port: Number(port), ...switches };
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`${reason}\n\n${usage(command)}`, { cause });
  }
}
