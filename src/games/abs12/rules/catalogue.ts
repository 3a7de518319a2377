import { DESCRIPTIONS, type Description } from './descriptions';
import { BEASTS } from './species/beasts';
import { CRAWLERS } from './species/crawlers';
import { DRAGONS } from './species/dragons';
import { FOLK } from './species/folk';
import { HAUNTS } from './species/haunts';
import { MARVELS } from './species/marvels';
import type { Species } from './species/species';
import { SWIMMERS } from './species/swimmers';
import { TEMPLATES, type Template } from './templates';
import { heldAttack, WEAPONS, type ListedWeapon } from './weapons';

/** Every number and line here is house content. */
export const HOUSE_SPECIES: readonly Species[] = [
  ...BEASTS,
  ...CRAWLERS,
  ...DRAGONS,
  ...FOLK,
  ...HAUNTS,
  ...MARVELS,
  ...SWIMMERS,
];

/** The lists that a player may edit. Rules are handed one rather than importing ours. */
export interface Catalogue {
  species: readonly Species[];
  descriptions: readonly Description[];
  templates: readonly Template[];
  weapons: readonly ListedWeapon[];
}

export const BUILT_IN_CATALOGUE: Catalogue = {
  species: HOUSE_SPECIES,
  descriptions: DESCRIPTIONS,
  templates: TEMPLATES,
  weapons: WEAPONS,
};

/** A house creature, holding the player's version of each of our weapons. */
export function rearmed(creature: Species, weapons: readonly ListedWeapon[]): Species {
  const attacks = creature.attacks.map((attack) => {
    const ours = WEAPONS.find(({ name }) => attack.held && name === attack.name);
    const current = ours && weapons.find(({ id }) => id === ours.id);
    return current ? heldAttack(current) : attack;
  });
  return { ...creature, attacks };
}
