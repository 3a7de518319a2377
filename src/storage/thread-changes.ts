import type { StoredEntry } from '../engine/entry';
import { withChange } from '../engine/solo/thread-fates';
import { db } from './database';

/** Makes or takes back the changes to threads that these entries tell of, in their transaction. */
export async function followThreads(
  entries: readonly StoredEntry[],
  undoing = false,
): Promise<void> {
  for (const entry of entries) {
    if (entry.kind !== 'threads') continue;
    for (const change of entry.data ?? []) {
      const thread = await db.lists.get([entry.campaign, change.id]);
      if (thread) await db.lists.put(withChange(thread, change, undoing));
    }
  }
}
