import { DESCRIPTIONS, type Description } from './descriptions';
import { HOUSE_SPECIES } from './species/house-species';
import type { Species } from './species/species';
import { TEMPLATES, type Template } from './templates';
import { WEAPONS, type ListedWeapon } from './weapons';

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
