import type { Campaign } from '../../engine/campaign';
import { refuse } from '../../engine/refusal';
import { MOST_NAME_LENGTH } from '../campaign-list';
import { allOf, db } from '../database';
import { freeName } from '../free-name';
import type { Job } from '../job';
import { checkFor, shelf } from '../library';
import { newId } from '../random';
import { saveSettings } from '../settings';
import { stage, type Rows } from '../staging';
import { copyOf } from './format';
import { mergeLibrary, type Shelved } from './merge-library';
import type { OpenBackup } from './open';

/** The campaign that a first launch made, if nothing has happened in it and there is no other. */
async function untouchedCampaign(): Promise<Campaign | undefined> {
  const [first, second] = await db.campaigns.limit(2).toArray();
  if (!first || second || first.nextPosition > 1) return undefined;
  const listed = await db.lists
    .where(':id')
    .between(...allOf(first.id))
    .count();
  return listed > 0 ? undefined : first;
}

/** Whether there is nothing here that a backup's settings and edits could replace. */
export async function isUnused(): Promise<boolean> {
  const chosen = (await db.library.count()) > 0 || (await db.settings.get('preferences'));
  return !chosen && ((await db.campaigns.count()) === 0 || !!(await untouchedCampaign()));
}

async function shelved(kind: string): Promise<[string, Shelved]> {
  const keys = await db.library
    .where(':id')
    .between(...allOf(kind))
    .primaryKeys();
  const items = await shelf<Shelved['items'][number]>(kind).list();
  return [kind, { items, ids: new Set(keys.map(([, id]) => id)) }];
}

/** Adds a backup's campaigns as copies, all or none. Gives the one that was played last. */
export async function restoreBackup(
  backup: Omit<OpenBackup, 'close'>,
  withSettings: boolean,
  job: Job,
): Promise<Campaign> {
  const { contents } = backup;
  const saved = contents.campaigns.map(({ campaign }) => campaign);
  const ids = new Map(saved.map(({ id }) => [id, newId()]));
  const idFor = (id: string) => ids.get(id) ?? refuse('A row belongs to no campaign.');
  const moved = <Row extends { campaign: string }>(rows: Row[] = []) =>
    rows.map((row) => ({ ...row, campaign: idFor(row.campaign) }));

  const kinds = [...new Set(contents.library.map(({ kind }) => kind))];
  // Loaded first, so that the last transaction waits on nothing.
  await Promise.all(kinds.map(checkFor));

  async function* chunks(): AsyncIterable<Rows> {
    for (let index = 0; index < contents.chunks; index++) {
      job.progress(index, contents.chunks, 'Writing the journal');
      const { entries, lists } = await backup.chunk(index);
      yield { entries: moved(entries), lists: moved(lists) };
    }
  }

  async function publish(): Promise<Campaign> {
    const applySettings = withSettings || (await isUnused());
    const untouched = await untouchedCampaign();
    if (untouched) await db.campaigns.delete(untouched.id);

    const here = await db.campaigns.toArray();
    const names = new Set(here.map(({ name }) => name));
    const now = Math.max(Date.now(), ...here.map(({ openedAt }) => openedAt + 1));
    const copies = saved
      .toSorted((a, b) => b.playedAt - a.playedAt || b.openedAt - a.openedAt)
      .map((campaign, index): Campaign => {
        const name = freeName(
          campaign.name,
          'restored',
          (each) => names.has(each),
          MOST_NAME_LENGTH,
        );
        names.add(name);
        return {
          ...copyOf(campaign, idFor(campaign.id)),
          name,
          openedAt: index === 0 ? now : Math.min(campaign.openedAt, now - 1),
          backedUp: { time: contents.savedAt, position: campaign.nextPosition },
        };
      });
    const stored = new Map(await Promise.all(kinds.map(shelved)));
    const { rows, newIds } = mergeLibrary(stored, contents.library, applySettings);
    await db.library.bulkPut(rows);
    for (const { table } of copies.flatMap(({ state }) => state.sideDecks ?? [])) {
      if (table) table.id = newIds.get(table.id) ?? table.id;
    }
    await db.campaigns.bulkAdd(copies);
    if (applySettings && contents.settings) {
      const favouriteTables = contents.settings.favouriteTables?.map((id) => newIds.get(id) ?? id);
      await saveSettings({ ...contents.settings, ...(favouriteTables && { favouriteTables }) });
    }
    return copies[0] ?? refuse('This backup holds no campaign.');
  }

  return stage([...ids.values()], chunks(), publish, job.signal);
}
