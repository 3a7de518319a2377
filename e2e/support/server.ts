import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { listen, serveFolder } from '../../src/serve/app-server.js';

/** The production build under test. */
export const DIST = resolve(process.env.KINGLESS_DIST || 'dist');

/** Serves a built folder on a free loopback port, under `path` (such as `/games/kingless/`). */
export async function startServer(folder = DIST, path = '/') {
  if (!existsSync(resolve(folder, 'index.html'))) {
    throw new Error(`There is no build in ${folder}. Run "npm run build" first.`);
  }
  let serve = serveFolder(folder);
  const { server, port } = await listen(
    (request, response) => {
      if (!request.url?.startsWith(path)) {
        response.writeHead(404).end();
        return;
      }
      request.url = request.url.slice(path.length - 1);
      serve(request, response);
    },
    { port: 0, host: '127.0.0.1' },
  );
  return {
    url: `http://127.0.0.1:${port}${path}`,
    /** Publishes another build at the same address. */
    switchTo(next: string) {
      serve = serveFolder(next);
    },
    /** Safe to call twice. */
    stop: () =>
      new Promise<void>((done) => {
        server.close(() => done());
        server.closeAllConnections();
      }),
  };
}
