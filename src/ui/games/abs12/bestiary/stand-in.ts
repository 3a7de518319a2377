import type { Catalogue } from '../../../../rules/abs12/catalogue';
import { loneHero } from '../../../../rules/abs12/forecast';
import type { StandIn } from '../../../forecast/our-side';

/** The fighter that the player would get, with their edits of the description and its weapon. */
export function standInFrom(catalogue: Catalogue): StandIn {
  const party = loneHero('fighter', 1, catalogue);
  return { name: `an EL 1 ${party.characters[0]?.name.toLowerCase()}`, party };
}
