import type { Dexie, Transaction } from 'dexie';
import { refuse } from '../engine/refusal';

export interface Version {
  /** The stores that this version adds or changes, as Dexie writes them. */
  stores: Record<string, string>;
  /**
   * Rewrites the rows of the version before. It runs inside the browser's upgrade transaction,
   * which keeps the old data until every step has succeeded, and puts it all back if one fails.
   */
  upgrade?: (transaction: Transaction) => Promise<unknown>;
}

/** Only ever add to this list, and keep a fixture of each version in the tests. */
export const VERSIONS: readonly Version[] = [
  {
    stores: {
      campaigns: 'id',
      entries: '[campaign+position], [campaign+kind+position], [campaign+starred+position]',
      steps: '[campaign+slot]',
      lists: '[campaign+id]',
      library: '[kind+id]',
      settings: 'key',
    },
  },
];

export function declareVersions(database: Dexie, versions: readonly Version[]): void {
  versions.forEach(({ stores, upgrade }, index) => {
    const version = database.version(index + 1).stores(stores);
    if (upgrade) version.upgrade(upgrade);
  });
  // Dexie would open a newer database too, and this build would write old shapes into it.
  database.on(
    'ready',
    () => {
      // Dexie counts its versions in tens.
      if (Math.floor(database.backendDB().version / 10) > versions.length) {
        refuse('A newer Kingless has saved here. Close its other windows, and update this one.');
      }
    },
    true,
  );
}
