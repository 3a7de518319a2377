import { isNote, isShown, type Entry, type Note } from '../engine/entry';
import { reconnecting } from './database';
import { beside } from './journal-index';

/** Up to `limit` entries that come before a position, oldest first. */
export async function entriesBefore(
  campaignId: string,
  position: number,
  limit: number,
): Promise<Entry[]> {
  const newestFirst = await beside({ campaign: campaignId }, 'before', position)
    .limit(limit)
    .toArray();
  return newestFirst.filter(isShown).toReversed();
}

const CHUNK = 1000;

/** Reads a whole journal in order, a chunk at a time, so that neither memory nor a tap waits on it. */
export async function eachChunk(
  campaignId: string,
  visit: (entries: Entry[]) => unknown,
  signal?: AbortSignal,
): Promise<void> {
  for (let after = -Infinity; ;) {
    signal?.throwIfAborted();
    const range = beside({ campaign: campaignId }, 'after', after);
    const entries = await reconnecting(() => range.limit(CHUNK).toArray());
    const last = entries.at(-1);
    if (!last) return;
    await visit(entries.filter(isShown));
    after = last.position;
  }
}

/** The latest entries of one kind, the newest first. */
export const latestOfKind = (campaign: string, kind: string, limit: number) =>
  beside({ campaign, kind }, 'before', Infinity).limit(limit).toArray();

export async function lastNote(campaignId: string): Promise<Note | undefined> {
  const [entry] = await latestOfKind(campaignId, 'note', 1);
  return entry && isNote(entry) ? entry : undefined;
}
