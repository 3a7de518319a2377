import compression from '@polka/compression';
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** @import { RequestListener, Server } from 'node:http' */

/**
 * Answers requests from a built folder.
 * @param {string} folder
 * @returns {RequestListener}
 */
export function serveFolder(folder) {
  const compress = compression({ threshold: 256, level: 9, mimes: /text|javascript|json|svg/ });
  const send = sirv(folder, {
    // Looks at the disk on each request, so a new build is served without a restart.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // Files in assets/ have their hash in their name. The rest must be checked, or updates stall.
      const forever = path.startsWith('/assets/');
      response.setHeader('Cache-Control', forever ? 'max-age=31536000, immutable' : 'no-cache');
      response.setHeader('Vary', 'Accept-Encoding');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  return (request, response) => {
    // Nothing here is worth sending in parts, and sirv throws on a backwards range.
    delete request.headers.range;
    compress(request, response, () => send(request, response));
  };
}

/**
 * Starts listening. Port 0 takes any free port.
 * @param {RequestListener} listener
 * @param {{ port: number, host: string }} address
 * @returns {Promise<{ server: Server, port: number }>}
 */
export async function listen(listener, { port, host }) {
  const server = createServer(listener).listen(port, host);
  await once(server, 'listening');
  const address = server.address();
  return { server, port: address && typeof address === 'object' ? address.port : port };
}
