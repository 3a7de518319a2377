import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

const FILE = 'third-party-notices.txt';

/** The service worker is made after the notices, as it must hold them. A test compares the two. */
const IN_SERVICE_WORKER = ['core', 'precaching', 'routing', 'strategies'];

/** Modules that a plugin makes up, and the package that their content comes from. */
const MADE_UP: [RegExp, string][] = [
  [/~icons\/game-icons\//, '@iconify-json/game-icons'],
  [/^\0vite\//, 'vite'],
  [/^\0rolldown\//, 'rolldown'],
];

/** What a licence asks us to say that its package does not. */
const CREDITS: Record<string, string> = {
  '@iconify-json/game-icons': `Pictures from https://game-icons.net, by Lorc, Delapouite and the site's other contributors, who are
named at https://github.com/game-icons/icons/blob/master/license.txt. We have simplified their
outlines and recoloured them. The licence is at https://creativecommons.org/licenses/by/3.0/.`,
};

/** The folder of the package that a bundled module or asset comes from, unless it is ours. */
function packageOf(source: string): string[] {
  const [, madeUp] = MADE_UP.find(([pattern]) => pattern.test(source)) ?? [];
  if (madeUp) return [`node_modules/${madeUp}`];
  return source.replaceAll('\\', '/').match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [];
}

const sourcesOf = (bundle: Rolldown.OutputBundle) =>
  Object.values(bundle).flatMap((file) =>
    file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
  );

/** For a package that names its licence and comes without the text. */
function standardText(name: string, license: string): string {
  const file = new URL(`licences/${license}.txt`, import.meta.url);
  if (existsSync(file)) return readFileSync(file, 'utf8');
  throw new Error(
    `${name} has no licence file, nor has scripts/build/licences its ${license}.txt.`,
  );
}

function noticeOf(folder: string): string {
  const read = (file: string) => readFileSync(join(folder, file), 'utf8');
  const { name, version, license } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .toSorted()
    // Vite's goes on to list the tools inside it, none of which reaches a build.
    .map((file) => read(file).replace(/# Licenses of bundled dependencies.*/s, ''));
  if (texts.length === 0) texts.push(standardText(name, license));
  const parts = [`== ${name} ${version} (${license})`, CREDITS[name] ?? [], texts].flat();
  return parts.map((part) => part.trim()).join('\n\n');
}

/**
 * Writes the licence of each package in the build: `page` is the plugin for the app, and `worker`
 * for its workers. Vite's `build.license` sees no worker, font or picture.
 */
export function notices(): { page: Plugin; worker: Plugin } {
  const packages = IN_SERVICE_WORKER.map((part) => `node_modules/workbox-${part}`);
  const collect = (bundle: Rolldown.OutputBundle) =>
    void packages.push(...sourcesOf(bundle).flatMap(packageOf));

  return {
    worker: { name: 'kingless:worker-notices', generateBundle: (_, bundle) => collect(bundle) },
    page: {
      name: 'kingless:notices',
      generateBundle(_, bundle) {
        collect(bundle);
        const { root } = this.environment.config;
        const all = new Set(packages.map((folder) => noticeOf(resolve(root, folder))));
        // The byte order mark tells a browser the encoding where the host does not.
        const heading = '\uFEFFKingless contains these works, each under its own licence.';
        const source = `${[heading, ...[...all].toSorted()].join('\n\n\n')}\n`;
        this.emitFile({ type: 'asset', fileName: FILE, source });
      },
    },
  };
}
