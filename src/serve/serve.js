import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { listen, serveFolder } from './app-server.js';
import { networkAddresses, welcome } from './welcome.js';

/** @import { Options } from './options.js' */

/**
 * @param {import('node:http').RequestListener} listener
 * @param {Options} options
 */
async function open(listener, { command, port, host }) {
  try {
    return await listen(listener, { port, host: host ? '0.0.0.0' : '127.0.0.1' });
  } catch (cause) {
    const code = cause instanceof Error && 'code' in cause ? cause.code : undefined;
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw cause;
    // Never move on to another port unasked: a browser keeps campaigns per address.
    const problem = code === 'EACCES' ? 'is not open to this user' : 'is already in use';
    throw new Error(`Port ${port} ${problem}. Choose another with: ${command} --port N`, {
      cause,
    });
  }
}

/**
 * Fails, saying why, if the port can't be had.
 * @param {Options} options
 */
export async function checkPort(options) {
  const { server } = await open((request) => request.destroy(), options);
  await once(server.close(), 'close');
}

/**
 * Serves a built folder and says where.
 * @param {string} folder
 * @param {Options} options
 */
export async function serve(folder, options) {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(
      `There is no built app in ${folder}. In a checkout, run "npm start". From a git URL, install again with scripts allowed, as one of them builds it.`,
    );
  }
  const { port } = await open(serveFolder(folder), options);
  console.log(
    welcome(
      options.command,
      port,
      options.host ? networkAddresses(networkInterfaces()) : undefined,
    ),
  );
}
