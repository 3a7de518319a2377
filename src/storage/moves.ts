import { canRedo, canUndo, slotOf } from '../campaign/history';
import { play, type Move, type Outcome } from '../campaign/play';
import { refuse } from '../rules/refusal';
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

export type Direction = 'undo' | 'redo';

/** Swaps the campaign's state with a step's, and moves its entries out of or into the journal. */
export function travel(campaignId: string, direction: Direction) {
  return changeCampaign(campaignId, async (campaign) => {
    const { forgotten, done, newest } = campaign.history;
    const undoing = direction === 'undo';
    const possible = (undoing ? canUndo : canRedo)(campaign.history);
    const step = possible && (await db.steps.get([campaignId, slotOf(undoing ? done : done + 1)]));
    if (!step) refuse(`There is nothing to ${direction}.`);

    const keys = step.positions.map((position): [string, number] => [campaignId, position]);
    const entries = undoing ? (await db.entries.bulkGet(keys)).filter((entry) => !!entry) : [];
    await (undoing ? db.entries.bulkDelete(keys) : db.entries.bulkPut(step.entries));
    await db.steps.put({ ...step, state: campaign.state, entries });
    const history = { forgotten, done: done + (undoing ? -1 : 1), newest };
    return { campaign: { ...campaign, state: step.state, history }, label: step.label };
  });
}
