import { areEnemies, distanceBetween } from '../../../../engine/party/party';
import { expectedDamage } from '../damage';
import { bestHarm, expectedAmount } from '../powers/repertoire';
import { lifeLeft, statsOf, type Abs12Party, type Fighter } from '../sheet';
import { rangeTarget } from '../weapons';
import { armsOf } from './arms';
import type { Abs12Move } from './moves';
import { defenseOf, resistance } from './numbers';
import { alsoInLine, approach } from './strike';

interface Option {
  move: Abs12Move;
  harm: string;
  damage: number;
  rangeTarget?: number;
}

function optionsAgainst(
  party: Abs12Party,
  attacker: Fighter,
  foe: Fighter,
  distanceFt: number,
  movementFt: number,
): Option[] {
  const who = { actor: attacker.id, target: foe.id };
  const options = armsOf(attacker.sheet).flatMap((arm): Option[] => {
    const way = approach(arm, distanceFt, movementFt);
    if (!way) return [];
    const caught = alsoInLine(party, attacker, foe, arm, way.closeFt);
    if (caught.some((each) => !areEnemies(attacker, each))) return [];
    const damage = (expectedDamage(arm.step) + (arm.bonus ?? 0)) * (1 + caught.length);
    const move = { type: 'attack', ...who, arm: arm.key } as const;
    return [{ move, harm: arm.harm, damage, rangeTarget: way.rangeTarget }];
  });
  const power = bestHarm(attacker, distanceFt);
  if (power) {
    options.push({
      move: { type: 'cast', ...who, power },
      harm: power.noun,
      damage: expectedAmount(power),
      rangeTarget: rangeTarget(distanceFt, 1),
    });
  }
  return options;
}

/** A quick estimate with fair dice and average damage: tactics don't count cards. */
function chanceToHit(levels: number, defense: number, option: Option): number {
  // A 12 beats every defense draw but another 12, and a 1 fumbles.
  let wins = 11;
  for (let situation = 2; situation < 12; situation++) {
    if (situation + levels < (option.rangeTarget ?? 0)) continue;
    wins += Math.max(0, Math.min(12, situation + levels + option.damage - defense - 1));
  }
  return wins / 144;
}

/** The attack in reach that is expected to take the largest share of a foe's remaining Life. */
export function bestAttack(
  party: Abs12Party,
  attacker: Fighter,
  foes: Fighter[],
  movementFt: number,
): Abs12Move | undefined {
  const { el, dl } = statsOf(attacker.sheet);
  let best: { move: Abs12Move; share: number } | undefined;
  for (const foe of foes) {
    const [defense, life] = [defenseOf(foe), lifeLeft(foe.sheet)];
    const distance = distanceBetween(attacker, foe);
    for (const option of optionsAgainst(party, attacker, foe, distance, movementFt)) {
      const damage = Math.max(0, option.damage - resistance(foe, option.harm));
      const share = (chanceToHit(el + dl, defense, option) * damage) / life;
      if (!best || share > best.share) best = { move: option.move, share };
    }
  }
  return best?.move;
}

/** Whether a walk of so many feet would bring the foe within reach of anything. */
export function inReachAfter(party: Abs12Party, attacker: Fighter, foe: Fighter, feet: number) {
  const distance = Math.max(0, distanceBetween(attacker, foe) - feet);
  return optionsAgainst(party, attacker, foe, distance, 0).length > 0;
}
