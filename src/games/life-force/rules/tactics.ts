import { quarryOf } from '../../../engine/party/combat';
import type { Game } from '../../../engine/party/game';
import { distanceBetween } from '../../../engine/party/party';
import { feetLeft } from './actions';
import { MOVEMENT_FT } from './charts';
import { hasSkill, type Fighter, type LifeForce, type LifeMove, type LifeParty } from './sheet';

/** On average, a skill's d6 is worth this much. */
const SKILL_WORTH = 3.5;

export function shootsBetter({ sheet }: Fighter): boolean {
  const { Agility, Physique } = sheet.stats;
  const melee = hasSkill(sheet, 'Martial Art Combat')
    ? Math.max(Agility, Physique) + SKILL_WORTH
    : Physique;
  return sheet.ranged && Agility + (hasSkill(sheet, 'Marksman') ? SKILL_WORTH : 0) > melee;
}

export function houseTactics(
  rules: Game<LifeForce>,
  party: LifeParty,
  fighter: Fighter,
): LifeMove | undefined {
  const quarry = quarryOf(rules, party, fighter);
  if (!quarry || fighter.stance.acted) return undefined;
  const aimed = { actor: fighter.id, target: quarry.id };
  const left = feetLeft(fighter);
  const near = distanceBetween(fighter, quarry) <= left;
  if (near || fighter.sheet.ranged) {
    return { ...aimed, type: 'attack', ranged: !near || shootsBetter(fighter) };
  }
  return left > 0
    ? { ...aimed, type: 'move', away: false, feet: MOVEMENT_FT }
    : { type: 'dodge', actor: fighter.id };
}
