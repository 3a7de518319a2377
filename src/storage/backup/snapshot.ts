import type { Entry } from '../../campaign/entry';
import { allOf, db } from '../database';
import type { Job } from '../job';
import { readSettings } from '../settings';
import { CHUNK } from './format';

/**
 * Reads one campaign, or all, in a single transaction: play in another window waits for it, so
 * state and journal agree. `visit` is handed the journals in chunks, and must not await anything.
 */
export function snapshot(
  campaignId: string | undefined,
  visit: (entries: Entry[]) => void,
  job: Job,
) {
  return db.transaction('r', db.tables, async () => {
    const campaigns = (await db.campaigns.toArray()).filter(({ id, deletedAt }) =>
      campaignId ? id === campaignId : deletedAt === undefined,
    );
    const total = campaigns.reduce((sum, { nextPosition }) => sum + nextPosition, 0);
    let done = 0;
    for (const { id } of campaigns) {
      for (let after: number | undefined = -Infinity; after !== undefined;) {
        job.signal.throwIfAborted();
        const rest = db.entries.where(':id').between([id, after], [id, Infinity], false);
        const entries: Entry[] = await rest.limit(CHUNK.rows).toArray();
        visit(entries);
        job.progress((done += entries.length), total, 'Reading the journal');
        after = entries.at(-1)?.position;
      }
    }
    const lists = await Promise.all(
      campaigns.map(({ id }) =>
        db.lists
          .where(':id')
          .between(...allOf(id))
          .toArray(),
      ),
    );
    const [library, settings] = [await db.library.toArray(), await readSettings()];
    return { campaigns, lists: lists.flat(), library, settings };
  });
}
