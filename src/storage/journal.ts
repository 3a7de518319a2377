import type { Entry } from '../campaign/entry';
import { db } from './database';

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
  return newestFirst.toReversed();
}
