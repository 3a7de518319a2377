import { play, type Move, type Outcome } from '../engine/play';
import { changeCampaign } from './campaigns';
import { db } from './database';

/** Plays an action and saves its state, entries and undo step together. */
export function saveMove<Action>(campaignId: string, move: Move<Action>) {
  return changeCampaign<{ outcome: Outcome }>(campaignId, (campaign) => {
    const outcome = play(campaign, move);
    if (outcome.status !== 'played') return { campaign, outcome };
    const { entries, step } = outcome;
    const writes = [db.entries.bulkPut(entries), step && db.steps.put(step)];
    return { campaign: outcome.campaign, outcome, writes };
  });
}
