import { canRedo, canUndo, slotOf, type Step } from '../engine/history';
import { refuse } from '../engine/refusal';
import type { Story } from '../engine/solo/story';
import {
  keepCharacterWords,
  refuseToLoseNotes,
  strandedWordings,
  withWordingsOf,
} from '../engine/words-kept';
import { changeCampaign } from './campaigns';
import { charactersIn } from './characters';
import { db } from './database';
import { beside } from './journal-index';
import { followBeginning } from './maps';
import { withNote } from './notes';
import { followThreads } from './thread-changes';

/** Notes and clock lines outlast an undone scene or play session, and belong to the one that stands. */
function refile(campaign: string, after: number, { scene, session }: Story) {
  return beside({ campaign }, 'after', after).modify({ scene: scene.number, session });
}

/** Puts a step's entries in the journal, and gives those that came out. The player's marks stay. */
async function swapEntries({ campaign, positions, entries }: Step, undoing: boolean) {
  const keyOf = (position: number): [string, number] => [campaign, position];
  const revised = entries.map(({ position }) => position).filter((at) => !positions.includes(at));
  const keys = [...revised, ...(undoing ? positions : [])].map(keyOf);
  const leaving = (await db.entries.bulkGet(keys)).filter((entry) => !!entry);
  const arriving = entries.map((entry) => {
    const { starred, leftOut } = leaving.find(({ id }) => id === entry.id) ?? entry;
    const { starred: _, leftOut: __, ...plain } = entry;
    return { ...plain, ...(starred && { starred }), ...(leftOut && { leftOut }) };
  });
  await db.entries.bulkDelete(keys);
  await db.entries.bulkPut(arriving);
  return leaving;
}

/** Swaps the campaign's state with a step's, and moves its entries out of or into the journal. */
export function crossStep(campaignId: string, direction: 'undo' | 'redo') {
  return changeCampaign(campaignId, async (campaign) => {
    const { forgotten, done, newest } = campaign.history;
    const undoing = direction === 'undo';
    const possible = (undoing ? canUndo : canRedo)(campaign.history);
    const step = possible && (await db.steps.get([campaignId, slotOf(undoing ? done : done + 1)]));
    if (!step) refuse(`There is nothing to ${direction}.`);
    const { label, positions } = step;
    const state = withWordingsOf(campaign.state, step.state);
    const [now, kept] = [
      charactersIn(campaign.game, campaign.state),
      charactersIn(campaign.game, state),
    ];
    if (undoing) refuseToLoseNotes(now, kept);
    keepCharacterWords(now, kept);

    const entries = await swapEntries(step, undoing);
    await followThreads(undoing ? entries : step.entries, undoing);
    await db.steps.put({ ...step, state: campaign.state, entries });

    const [from, to] = [campaign.state.story, state.story];
    if (from.scene.number !== to.scene.number || from.session !== to.session) {
      await refile(campaignId, positions.at(undoing ? 0 : -1) ?? campaign.nextPosition, to);
    }
    const history = { forgotten, done: done + (undoing ? -1 : 1), newest };
    const arrived = { ...campaign, state, history };
    const stranded = [
      ...(undoing ? strandedWordings(campaign.state, state) : []),
      ...(await followBeginning(campaign, undoing ? entries : step.entries, undoing)),
    ].join('\n\n');
    const saved = stranded ? (await withNote(arrived, stranded)).campaign : arrived;
    return { campaign: saved, label, positions, wordsKept: !!stranded };
  });
}
