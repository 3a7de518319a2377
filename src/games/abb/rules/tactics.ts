import { facing, quarryOf } from '../../../engine/party/combat';
import type { Game } from '../../../engine/party/game';
import { areEnemies, distanceBetween, fightersOf } from '../../../engine/party/party';
import { meleeReach, planAttack } from './actions';
import { flawInSpell } from './buying';
import { WEAPONS } from './charts';
import { armorOf, type Abb, type AbbMove, type AbbParty, type Fighter } from './sheet';
import { sameElement } from './spells';
import { coveredBy } from './traits';

/** An attack that even this roll would not land is better aimed first. */
const HIGH_ROLL = 17;
/** With more than these to live, a friend can wait for a bandage while the fight is won. */
const LAST_ROUNDS = 3;

/** The strongest attack spell that would catch no friend. */
function bestSpell(party: AbbParty, caster: Fighter, target: Fighter) {
  const { sheet } = caster;
  if (armorOf(sheet) > 0) return undefined;
  const placed = {
    on: target.id,
    at: target.position,
    direction: facing(caster, target),
    rounds: 0,
  };
  return sheet.spells
    .filter((spell) => spell.effect === 'attack' && !flawInSpell(spell, sheet.traits.Magic))
    .filter(({ element }) => !sameElement(element, target.sheet.immuneTo))
    .filter((spell) =>
      coveredBy(party, { ...placed, spell }).every((each) => areEnemies(caster, each)),
    )
    .toSorted((a, b) => b.power - a.power)[0];
}

export function houseTactics(
  rules: Game<Abb>,
  party: AbbParty,
  fighter: Fighter,
): AbbMove | undefined {
  const { id: actor, sheet } = fighter;
  const patient = fightersOf(party).find(
    (each) => !areEnemies(fighter, each) && each.sheet.dying && distanceBetween(fighter, each) <= 1,
  );
  if (patient && fighter.actions >= 2 && sheet.traits.Healing > 0)
    return { type: 'heal', actor, target: patient.id };
  if (patient && fighter.actions >= 2 && (patient.sheet.dying ?? 0) <= LAST_ROUNDS) {
    return { type: 'bandage', actor, target: patient.id };
  }

  const quarry = quarryOf(rules, party, fighter);
  if (!quarry) return undefined;
  const target = quarry.id;
  const near = distanceBetween(fighter, quarry) <= meleeReach(fighter);
  const spell = bestSpell(party, fighter, quarry);
  if (spell && (!near || spell.power >= sheet.traits.Offense + WEAPONS[sheet.weapon])) {
    return { type: 'cast', actor, target, spell: spell.name };
  }
  if (!near && !sheet.missile) return { type: 'move', actor, target, away: false };
  const attack = { type: 'attack', actor, target, missile: !near } as const;
  const hopeless = planAttack(rules, party, attack).damageOf(HIGH_ROLL) === 0;
  return hopeless ? { type: 'aim', actor } : attack;
}
