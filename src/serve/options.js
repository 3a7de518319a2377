import { parseArgs } from 'node:util';

const DEFAULT_PORT = 4173;

export const USAGE = `Usage: npm start -- [--port N] [--host]

  --port N   Serve on port N (default ${DEFAULT_PORT}; 0 takes any free port).
  --host     Also serve to the home network, and print a QR code for a phone.`;

/** @typedef {{ port: number, host: boolean, help: boolean }} Options */

/**
 * @param {string[]} args
 * @returns {Options}
 */
export function parseOptions(args) {
  const { port = String(DEFAULT_PORT), host = false, help = false } = readFlags(args);
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`--port needs a whole number from 0 to 65535, not "${port}".\n\n${USAGE}`);
  }
  return { port: Number(port), host, help };
}

/** @param {string[]} args */
function readFlags(args) {
  try {
    return parseArgs({
      args,
      options: {
        port: { type: 'string' },
        host: { type: 'boolean' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`${reason}\n\n${USAGE}`, { cause });
  }
}
