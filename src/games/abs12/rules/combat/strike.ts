import { attackOn, facing, fighterMaking, otherTarget } from '../../../../engine/party/combat';
import { moveRule } from '../../../../engine/party/moves';
import { areEnemies, distanceBetween, fightersOf } from '../../../../engine/party/party';
import { spendActions } from '../../../../engine/party/turns';
import { refuse } from '../../../../engine/refusal';
import { lifeLeft, type Abs12Party, type Abs12Rules, type Fighter } from '../sheet';
import { longestRangeFt, rangeTarget } from '../weapons';
import { armsOf, type Arm } from './arms';
import { drawSwing, isHit, landBlow, meetSwing, planBlow, resolveBlow } from './attack';
import type { AttackMove } from './moves';
import { movementLeft } from './numbers';
import { stride } from './stride';

export interface Approach {
  /** How far the attacker must close first. */
  closeFt: number;
  rangeTarget?: number;
}

/** How an arm gets at something so far off. Undefined if it can't, with the Movement left. */
export function approach(arm: Arm, distanceFt: number, movementFt: number): Approach | undefined {
  if (distanceFt === 0) return { closeFt: 0 };
  if (arm.use !== 'melee') {
    const target = rangeTarget(distanceFt, arm.reach);
    if (target !== undefined) return { closeFt: 0, rangeTarget: target };
    if (arm.use === 'ranged') return undefined;
  }
  const closeFt = Math.max(0, distanceFt - (arm.lineFt ?? 0));
  return closeFt <= movementFt ? { closeFt } : undefined;
}

/** The others whom a firecone catches. Allies beside the attacker are not in its way. */
export function alsoInLine(
  party: Abs12Party,
  attacker: Fighter,
  target: Fighter,
  { lineFt }: Arm,
  closeFt: number,
): Fighter[] {
  if (lineFt === undefined) return [];
  const direction = facing(attacker, target);
  return fightersOf(party).filter((each) => {
    if (each === attacker || each === target || lifeLeft(each.sheet) === 0) return false;
    const along = (each.position - attacker.position) * direction - closeFt;
    return along <= lineFt && (areEnemies(attacker, each) ? along >= 0 : along > 0);
  });
}

function planStrike(rules: Abs12Rules, party: Abs12Party, move: AttackMove) {
  const attacker = fighterMaking(rules, party, move);
  const target = otherTarget(rules, party, move);
  const arm =
    armsOf(attacker.sheet).find(({ key }) => key === move.arm) ??
    refuse(`${attacker.name} has no such attack.`);
  const distance = distanceBetween(attacker, target);
  const way = approach(arm, distance, movementLeft(attacker));
  if (!way) {
    const limit =
      arm.use === 'melee'
        ? `${attacker.name} can move ${movementLeft(attacker)} ft`
        : `${arm.name} reaches ${longestRangeFt(arm)} ft`;
    refuse(`${target.name} is out of range: ${distance} ft away, and ${limit}.`);
  }
  const { favor, defenderFavor } = move;
  const harm = { ...arm, rangeTarget: way.rangeTarget, favor, defenderFavor };
  const plan = planBlow(attacker, target, harm);
  const others = alsoInLine(party, attacker, target, arm, way.closeFt);
  return { arm, way, plan, others: others.map((each) => planBlow(attacker, each, harm)) };
}

export const strikeRule = moveRule({
  plan: planStrike,
  succeeds:
    ({ plan }) =>
    (draw) =>
      isHit(resolveBlow(plan, draw)),
  apply(play, { arm, way, plan, others }, _, content) {
    const { attacker, target } = plan;
    stride(play, attacker, target, way.closeFt);
    spendActions(attacker);
    const swing = drawSwing(plan, play.draw);
    const means = `with ${arm.name.toLowerCase()}`;
    const from = way.rangeTarget ? ` from ${distanceBetween(attacker, target)} ft` : '';
    for (const each of swing.situation === 1 ? [plan] : [plan, ...others]) {
      const report = landBlow(play, each, meetSwing(each, swing, play.draw), content);
      play.show({ ...attackOn(attacker, each.target, ` ${means}${from}`), ...report });
    }
  },
});
