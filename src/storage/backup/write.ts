import type { Campaign } from '../../campaign/campaign';
import { refuse } from '../../rules/refusal';
import { changeCampaign } from '../campaigns';
import { reconnecting } from '../database';
import type { Job } from '../job';
import { forBackup } from './format';
import { openParts } from './parts';
import { snapshot } from './snapshot';

export interface Written {
  parts: Blob[];
  savedAt: number;
  /** As they stood in the backup. */
  campaigns: Campaign[];
}

/** Everything, or one campaign with the library. */
export function writeBackup(job: Job, campaignId?: string, mostBytes?: number): Promise<Written> {
  return reconnecting(async () => {
    const parts = openParts(mostBytes);
    const read = await snapshot(campaignId, (entries) => parts.add('entries', entries), job);
    const { campaigns } = read;
    if (campaigns.length === 0) refuse('There is no campaign to back up.');
    parts.add('campaigns', campaigns.map(forBackup));
    parts.add('lists', read.lists);
    parts.add('library', read.library);
    const savedAt = Date.now();
    const settings = campaignId ? undefined : read.settings;
    return { parts: parts.finish(savedAt, settings), savedAt, campaigns };
  });
}

/** Call it once the backup has left the app. */
export async function recordBackup({ campaigns, savedAt }: Written): Promise<void> {
  for (const { id, nextPosition } of campaigns) {
    const backedUp = { time: savedAt, position: nextPosition };
    await changeCampaign(id, (stored) => ({ campaign: { ...stored, backedUp } }));
  }
}
