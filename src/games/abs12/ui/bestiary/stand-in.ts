import type { StandIn } from '../../../../ui/forecast/our-side';
import type { Catalogue } from '../../rules/catalogue';
import { loneHero } from '../../rules/forecast';

/** The fighter that the player would get, with their edits of the description and its weapon. */
export function standInFrom(catalogue: Catalogue): StandIn {
  const party = loneHero('fighter', 1, catalogue);
  return { name: `an EL 1 ${party.characters[0]?.name.toLowerCase()}`, party };
}
