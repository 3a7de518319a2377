import type { Draw } from '../../../../draw/draw';
import type { Trial } from '../../../../draw/odds';
import { areEnemies, distanceBetween, fightersOf } from '../../../../engine/party/party';
import { spendActions } from '../../../../engine/party/turns';
import { refuse } from '../../../../engine/refusal';
import { lifeLeft, type Abs12Party, type Abs12Play, type Fighter } from '../sheet';
import { longestRangeFt } from '../weapons';
import { armsOf, type Arm } from './arms';
import { drawSwing, isHit, landBlow, meetSwing, planBlow, resolveBlow } from './attack';
import { fighterToAct, fighterToFace } from './fighters';
import type { Abs12Content, AttackMove } from './moves';
import { movementLeft } from './numbers';
import { rangeTarget } from './range';
import { directionTo, stride } from './stride';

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
  const direction = directionTo(attacker, target);
  return fightersOf(party).filter((each) => {
    if (each === attacker || each === target || lifeLeft(each.sheet) === 0) return false;
    const along = (each.position - attacker.position) * direction - closeFt;
    return along <= lineFt && (areEnemies(attacker, each) ? along >= 0 : along > 0);
  });
}

function planStrike(party: Abs12Party, move: AttackMove) {
  const attacker = fighterToAct(party, move.actor);
  const target = fighterToFace(party, attacker, move.target);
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

/** Whether the chosen target is hit. */
export function trialStrike(party: Abs12Party, move: AttackMove): Trial<boolean> {
  const { plan } = planStrike(party, move);
  return (draw: Draw) => isHit(resolveBlow(plan, draw));
}

export function performStrike(play: Abs12Play, move: AttackMove, content: Abs12Content): void {
  const { arm, way, plan, others } = planStrike(play.party, move);
  const { attacker, target } = plan;
  stride(attacker, way.closeFt * directionTo(attacker, target));
  spendActions(attacker);
  const swing = drawSwing(plan, play.draw);
  const means = `with ${arm.name.toLowerCase()}`;
  const from = way.rangeTarget ? ` from ${distanceBetween(attacker, target)} ft` : '';
  for (const each of swing.situation === 1 ? [plan] : [plan, ...others]) {
    const report = landBlow(play, each, meetSwing(each, swing, play.draw), content);
    play.show({
      ...report,
      prompt: `${attacker.name} attacks ${each.target.name} ${means}${from}`,
    });
  }
}
