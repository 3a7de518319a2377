import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

/** Dexie's default build is for old browsers, and heavier. */
export const MODERN_DEXIE = { dexie: 'dexie/dist/modern/dexie.mjs' };

/** Methods of its tables and queries. Every query reads one range, and every update is plain. */
export const CUT_METHODS = [
  'anyOf',
  'anyOfIgnoreCase',
  'bulkUpdate',
  'defineClass',
  'distinct',
  'eachKey',
  'eachPrimaryKey',
  'eachUniqueKey',
  'equalsIgnoreCase',
  'firstKey',
  'inAnyRange',
  'lastKey',
  'mapToClass',
  'noneOf',
  'notEqual',
  'offset',
  'or',
  'sortBy',
  'startsWithAnyOf',
  'startsWithAnyOfIgnoreCase',
  'startsWithIgnoreCase',
  'uniqueKeys',
  'upsert',
];

/** Of the `Dexie` class itself. */
export const CUT_STATICS = ['async', 'exists', 'getDatabaseNames', 'getObjectDiff', 'spawn'];

type Cut = [part: RegExp, rest: string];

const emptied = (name: string, body = ''): Cut => [
  new RegExp(`^(function ${name}\\(.*\\) {)$[^]*?^}`, 'gm'),
  `$1${body}}`,
];

/** Parts of Dexie that the app never uses and no bundler can drop, each with what takes its place. */
const IDLE_IN_DEXIE: Cut[] = [
  // With the query cache turned off and no `table.hook`, these pass every call through.
  [/this\.use\(cacheMiddleware\);/g, ''],
  [/this\.use\(hooksMiddleware\);/g, ''],
  [/(creating|updating|deleting): \[hook\w+Chain, nop\],/g, ''],
  emptied('signalSubscribersNow'),
  // For listing databases, for collaborative documents and for generators in place of `await`.
  emptied('_onDatabaseCreated'),
  emptied('_onDatabaseDeleted'),
  emptied('builtInDeletionTrigger', 'return res;'),
  emptied('awaitIterator', 'return iterator;'),
  [/value instanceof PropModification/g, 'false'],
  // A query names one whole index.
  [/this\.use\(virtualIndexMiddleware\);/g, ''],
  [/if \(!ctx\.or\) {/g, 'if (true) {'],
  [/^ {8}const keyPaths = keys\(indexOrCrit\);[^]*?^ {4}}/gm, 'throw Error("Name an index"); }'],
  // One window holds one connection, which it needn't be helped to let go of.
  [/typeof FinalizationRegistry !== 'undefined'/g, 'false'],
  // For telling a second copy of Dexie in the same window of each change.
  [/typeof dispatchEvent !== 'undefined'/g, 'false'],
  // Left on, it traces every promise when the app is served from localhost.
  [/^var debug = [^;]+;[^]*?^}/gm, 'const debug = false; function setDebug() {}'],
  ...[...CUT_METHODS, ...CUT_STATICS].map((name): Cut => [
    new RegExp(`^ {4}${name}(: \\w+,$|(: function )?\\([^]*?^ {4}},?)`, 'gm'),
    '',
  ]),
];

export function withoutIdleParts(dexie: string): string {
  return IDLE_IN_DEXIE.reduce((code, [part, rest]) => {
    if (code.search(part) < 0) throw new Error(`Dexie no longer has ${part.source} to cut.`);
    return code.replace(part, rest);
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
        code: id.endsWith('dexie.mjs') ? withoutIdleParts(code) : bareIcon(code),
        map: null,
      }),
    },
  };
}
