import { gameModule } from '../../rules/games';
import { readParty } from '../../rules/party/party-rule';
import { refuse } from '../../rules/refusal';
import type { Condition } from '../../rules/solo/conditions';
import { campaign } from '../app/campaign';
import { attempt } from '../app/notices';
import { goTo } from '../app/route';
import { closeAllSheets } from '../app/sheets';
import { checker, setChecker } from './checker';

/** The condition that the next check settles, for as long as it is open. */
export const conditionToSettle = (): Condition | undefined =>
  campaign().state.story.conditions.find(({ id }) => id === checker().condition);

export const stopSettling = (): void => setChecker(checker().actor);

/** Opens the Situation tab with the first hero about to settle the condition. */
export function settleByCheck(conditionId: string): Promise<boolean> {
  return attempt(async () => {
    const rules = await gameModule(campaign().game).rules();
    const hero =
      readParty(rules, campaign().state.game).characters.find(
        (each) => each.role === 'hero' && rules.health(each) === 'up',
      ) ?? refuse('A check needs a hero who can act. Make one on the Party tab.');
    setChecker(hero.id, conditionId);
    closeAllSheets();
    goTo('situation');
  }, 'The check could not be opened.');
}
