import { readParty } from '../../engine/party/party-rule';
import { refuse } from '../../engine/refusal';
import type { Condition } from '../../engine/solo/conditions';
import { attempt } from '../kit/notices';
import { closeAllSheets } from '../kit/sheets';
import { campaign } from '../state/campaign';
import { currentGame } from '../state/games';
import { goTo } from '../state/route';
import { checker, setChecker } from './checker';

/** The condition that the next check settles, for as long as it is open. */
export const conditionToSettle = (): Condition | undefined =>
  campaign().state.story.conditions.find(({ id }) => id === checker().condition);

export const stopSettling = (): void => setChecker(checker().actor);

/** Opens the Situation tab with the first hero about to settle the condition. */
export function settleByCheck(conditionId: string): Promise<boolean> {
  return attempt(async () => {
    const rules = (await currentGame().rules?.()) ?? refuse('This game has no checks.');
    const hero =
      readParty(rules, campaign().state.game).characters.find(
        (each) => each.role === 'hero' && rules.health(each) === 'up',
      ) ?? refuse('A check needs a hero who can act. Make one on the Party tab.');
    setChecker(hero.id, conditionId);
    closeAllSheets();
    goTo('situation');
  }, 'The check could not be opened.');
}
