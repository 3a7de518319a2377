import { isNote, isShown, type Entry, type Note } from '../engine/entry';
import { allOf, db, reconnecting } from './database';

/** Up to `limit` entries that come before a position, oldest first. */
export async function entriesBefore(
  campaignId: string,
  position: number,
  limit: number,
): Promise<Entry[]> {
  const newestFirst = await db.entries
    .where(':id')
    .between([campaignId, -Infinity], [campaignId, position])
    .reverse()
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
    const range = db.entries
      .where(':id')
      .between([campaignId, after], [campaignId, Infinity], false);
    const entries = await reconnecting(() => range.limit(CHUNK).toArray());
    const last = entries.at(-1);
    if (!last) return;
    await visit(entries.filter(isShown));
    after = last.position;
  }
}

/** The latest entries of one kind, the newest first. */
export const latestOfKind = (campaignId: string, kind: string, limit: number) =>
  db.entries
    .where('[campaign+kind+position]')
    .between(...allOf(campaignId, kind))
    .reverse()
    .limit(limit)
    .toArray();

export async function lastNote(campaignId: string): Promise<Note | undefined> {
  const [entry] = await latestOfKind(campaignId, 'note', 1);
  return entry && isNote(entry) ? entry : undefined;
}
