import { totalOf, type Term } from '../../../engine/party/combat';
import type { ActiveSpell, Spell } from '../schema';
import type { Trait } from './charts';
import { armorOf, type AbbParty, type Fighter } from './sheet';

/** Whom a spell covers now. It takes friend and foe alike, and lets go of whoever leaves it. */
export function coveredBy(party: AbbParty, { spell, on, at, direction }: ActiveSpell): Fighter[] {
  const present = party.characters.filter(
    (each) => each.presence === 'in' && each.sheet.dying !== 0,
  );
  if (spell.area === 0) return present.filter(({ id }) => id === on);
  const centre = present.find(({ id }) => id === on)?.position ?? at;
  return present.filter(({ position }) => {
    const beyond = (position - centre) * direction;
    // An even number of spaces has its odd one on the far side.
    return beyond <= Math.floor(spell.area / 2) && -beyond <= Math.floor((spell.area - 1) / 2);
  });
}

const RAISED_BY: Partial<Record<Trait, Spell['effect']>> = {
  Defense: 'shield',
  Defiance: 'dispel',
  Stealth: 'invisibility',
  Perception: 'divination',
};

export const spellsOn = (party: AbbParty, fighter: Fighter): Spell[] =>
  party.characters
    .flatMap(({ sheet }) => sheet.active)
    .filter((active) => coveredBy(party, active).includes(fighter))
    .map(({ spell }) => spell);

/** A trait with all that adds to it at this moment. */
export function termsOf(party: AbbParty, fighter: Fighter, trait: Trait): Term[] {
  const spells = spellsOn(party, fighter).filter(({ effect }) => effect === RAISED_BY[trait]);
  const terms: Term[] = [
    [fighter.sheet.traits[trait], trait],
    ...spells.map(({ power, effect }): Term => [power, effect]),
  ];
  if (trait === 'Defense')
    terms.push([armorOf(fighter.sheet), 'armor'], [fighter.stance.dodge, 'dodge']);
  return terms;
}

/** What aiming and sneaking have earned for the next attack, with a weapon or a spell. */
export const edgeOf = ({ sheet, stance }: Fighter): Term[] => [
  [stance.aim, 'aim'],
  [sheet.surprise, 'surprise'],
];

export function spendEdge({ sheet, stance }: Fighter): void {
  stance.aim = sheet.surprise = 0;
}

export const traitOf = (party: AbbParty, fighter: Fighter, trait: Trait): number =>
  totalOf(termsOf(party, fighter, trait));
