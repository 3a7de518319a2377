import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

/**
 * Dexie installs these whether or not they are wanted, so no bundler can drop them. The database
 * turns the query cache off and has no `table.hook`, which leaves both passing every call through.
 */
const IDLE_IN_DEXIE = ['this.use(cacheMiddleware);', 'this.use(hooksMiddleware);'];

export function withoutIdleMiddleware(dexie: string): string {
  return IDLE_IN_DEXIE.reduce((code, line) => {
    if (!code.includes(line)) throw new Error(`Dexie no longer has the line “${line}” to cut.`);
    return code.replace(line, '');
  }, dexie);
}

/** Random keys don't compress, and an icon's shapes never change places. Nothing reads its names. */
const bareIcon = (icon: string) =>
  icon.replaceAll(/,\s*key: "\w+"|name: "[\w-]+",|,\s*aliases: \[[^\]]*\]/g, '');

const LUCIDE_ICON = fileURLToPath(new URL('./lucide-icon.ts', import.meta.url));

/** Cuts from the first load the parts of libraries that the app never uses. */
export function trimLibraries(): Plugin {
  return {
    name: 'kingless:trim-libraries',
    apply: 'build',
    enforce: 'pre',
    resolveId: { filter: { id: /\/createLucideIcon\.mjs$/ }, handler: () => LUCIDE_ICON },
    transform: {
      filter: { id: [/\/dexie\.mjs$/, /\/lucide-preact\/.*\/icons\//] },
      handler: (code, id) => ({
        code: id.endsWith('dexie.mjs') ? withoutIdleMiddleware(code) : bareIcon(code),
        map: null,
      }),
    },
  };
}
