import { deed } from '../../../../engine/party/combat';
import { moveRule } from '../../../../engine/party/moves';
import { isFighting } from '../../../../engine/party/party';
import { spendActions } from '../../../../engine/party/turns';
import { readSituation } from '../../../../engine/solo/situation';
import { fumble } from '../combat/attack';
import type { Abs12Content } from '../combat/moves';
import type { Abs12Play } from '../sheet';
import type { CheckMove } from './check-move';
import { actionSpent, checkCaveat } from './in-fight';
import { planCheck, type CheckPlan } from './plan';
import { isSuccess, resolveCheck } from './resolve';
import { checkDeed, checkRuling, checkSum, FUMBLE_COST } from './tell';
import { OUTCOMES } from './verdicts';
import { applyVerb } from './verbs';

function makeCheck(play: Abs12Play, plan: CheckPlan, move: CheckMove, content: Abs12Content): void {
  const { party } = play;
  const { actor } = plan;
  const resolved = resolveCheck(plan, play.draw);
  const { outcome, situation: value } = resolved;
  const success = isSuccess(outcome);

  // Out of turn there is no action to spend, and the check is free.
  const costs = isFighting(party, actor) && actor.actions > 0;
  spendActions(actor);
  if (outcome === 'fumble') fumble(party, actor);
  const effect = applyVerb(party, plan, move, success);
  const fumbled = outcome === 'fumble' && isFighting(party, actor) ? FUMBLE_COST : undefined;
  const cost = costs ? actionSpent(actor) : undefined;

  const charts = content.situation;
  const reading = charts && readSituation(play.draw, charts, value);
  const { name, tone } = OUTCOMES[outcome];
  play.show({
    ...deed('check', actor, checkDeed(plan, move)),
    headline: name,
    tone,
    sum: checkSum(plan, resolved),
    lines: [checkRuling(plan, resolved), fumbled, effect, cost].flatMap((line) => line ?? []),
    data: { outcome, success, value, reading },
  });
}

export const checkRule = moveRule({
  plan: planCheck,
  succeeds: (plan) => (draw) => isSuccess(resolveCheck(plan, draw).outcome),
  apply: makeCheck,
  caveat: checkCaveat,
});
