import { isPastKeeping, listCampaigns } from './campaign-list';
import { eraseCampaign, sweepLeftovers } from './staging';

/** Erases what an interrupted copy left behind, and campaigns deleted long enough ago. */
export async function tidy(): Promise<void> {
  await sweepLeftovers();
  for (const campaign of await listCampaigns()) {
    if (isPastKeeping(campaign)) await eraseCampaign(campaign.id);
  }
}
