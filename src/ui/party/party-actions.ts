import type { Result } from '../../campaign/entry';
import type { Game, PartyRule } from '../../rules/party/game';
import type { Party, Shapes } from '../../rules/party/party';
import { partyRule, readParty } from '../../rules/party/party-rule';
import type { Stage } from '../../rules/play';
import { act, type ActOptions } from '../app/act';
import { campaign } from '../app/campaign';

/** The open campaign's party. A component that calls this follows its changes. */
export const partyOf = <S extends Shapes>(rules: Game<S>): Party<S> =>
  readParty(rules, campaign().state.game);

/** Plays one of a game's rules. What it shows goes to the stage named, if any. */
export function actInParty<S extends Shapes, Action>(
  rules: Game<S>,
  rule: PartyRule<S, Action>,
  action: NoInfer<Action> | Promise<NoInfer<Action>>,
  { stage, ...options }: ActOptions & { stage?: Stage } = {},
): Promise<Result[] | undefined> {
  return act<Action>(partyRule(rules, rule, stage), action, options);
}
