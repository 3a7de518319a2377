import type { Plugin } from 'vite';

/** The loaders in a manifest that each worker calls. */
const NEEDS: Record<string, string[]> = {
  backup: ['./schema', './upgrades'],
  odds: ['./rules/game'],
};
const NOTHING = '\0nothing';

/** A worker is one file, so it would otherwise hold everything that the games' manifests can load. */
export function manifestsInWorkers(): Plugin {
  let needed: string[] | undefined;
  return {
    name: 'manifests-in-workers',
    enforce: 'pre',
    buildStart({ input }) {
      needed = NEEDS[String(Object.values(input)[0]).match(/(\w+)\.ts$/)?.[1] ?? ''];
    },
    resolveId(source, importer, { kind }) {
      const unneeded = kind === 'dynamic-import' && !needed?.includes(source);
      return unneeded && importer?.endsWith('/manifest.ts') ? NOTHING : null;
    },
    load: (id) => (id === NOTHING ? 'export {};' : null),
  };
}
