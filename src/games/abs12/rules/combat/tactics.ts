import type { Game } from '../../../../engine/party/game';
import { isAllowed } from '../../../../engine/party/moves';
import { areEnemies, distanceBetween } from '../../../../engine/party/party';
import { standing } from '../../../../engine/party/turns';
import { verbCheck } from '../checks/verbs';
import { bestHealing } from '../powers/repertoire';
import { lifeLeft, statsOf, type Abs12, type Abs12Party, type Fighter } from '../sheet';
import type { VerbId } from '../special-verbs';
import { bestAttack, inReachAfter } from './best-attack';
import type { Abs12Move } from './moves';
import { movementLeft } from './numbers';
import { canRun } from './stride';

const lifeShare = ({ sheet }: Fighter) => lifeLeft(sheet) / statsOf(sheet).life.value;

/** The moves worth making, best first. Some may turn out not to be allowed. */
function* wishes(party: Abs12Party, fighter: Fighter, up: Fighter[]): Generator<Abs12Move> {
  const { id: actor, stance } = fighter;
  const { verbs } = statsOf(fighter.sheet);
  const fresh = (verb: VerbId) => verbs[verb] && !stance.tried.includes(verb);
  const foes = up
    .filter((each) => areEnemies(fighter, each))
    .toSorted((a, b) => distanceBetween(fighter, a) - distanceBetween(fighter, b));
  const [nearest] = foes;
  if (!nearest) return;
  const hurt = up
    .filter((each) => !areEnemies(fighter, each) && lifeShare(each) < 1 / 2)
    .toSorted((a, b) => lifeShare(a) - lifeShare(b));

  for (const friend of hurt) {
    const distance = distanceBetween(fighter, friend);
    const power = bestHealing(fighter, distance);
    if (power) yield { type: 'cast', actor, target: friend.id, power };
    if (fresh('herborize') && distance === 0) yield verbCheck(actor, 'herborize', friend.id);
  }

  const attack = bestAttack(party, fighter, foes, movementLeft(fighter));
  if (fresh('fly') && !stance.flying) yield { type: 'fly', actor };
  if (fresh('fear')) yield verbCheck(actor, 'fear', nearest.id);
  if (fresh('covert') && attack && !stance.hidden && lifeShare(fighter) === 1) {
    yield verbCheck(actor, 'covert');
  }
  for (const friend of fresh('rescue') ? hurt : []) {
    if (friend !== fighter) yield { type: 'rescue', actor, target: friend.id };
  }

  if (attack) yield attack;
  // Fear is all that a young ghost has.
  if (verbs.fear && !inReachAfter(party, fighter, nearest, Infinity)) {
    yield verbCheck(actor, 'fear', nearest.id);
  }
  const run = canRun(fighter) && !inReachAfter(party, fighter, nearest, movementLeft(fighter));
  yield { type: 'close', actor, target: nearest.id, run };
}

export function houseTactics(rules: Game<Abs12>, party: Abs12Party, fighter: Fighter) {
  for (const move of wishes(party, fighter, standing(rules, party))) {
    if (isAllowed(rules, party, move)) return move;
  }
  return undefined;
}
