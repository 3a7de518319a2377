import { characterIn } from '../../../../engine/party/party';
import { refuse } from '../../../../engine/refusal';
import type { Abs12Play, Sheet } from '../sheet';
import { powerName, powerSummary } from './describe';
import { powerKey, type Power } from './power';
import { flawIn } from './repertoire';

export const isFavourite = ({ favourites }: Sheet, power: Power): boolean =>
  favourites.some((each) => powerKey(each) === powerKey(power));

export function setFavourite(
  play: Abs12Play,
  { id, power, on }: { id: string; power: Power; on: boolean },
): void {
  const character = characterIn(play.party, id);
  const flaw = on && flawIn(character, power);
  if (flaw) refuse(flaw);
  const others = character.sheet.favourites.filter((each) => powerKey(each) !== powerKey(power));
  character.sheet.favourites = on ? [...others, { ...power }] : others;
  play.report({
    kind: 'party',
    headline: `${powerName(power)} ${on ? 'joins' : 'leaves'} ${character.name}’s favourites`,
    meaning: powerSummary(power),
  });
}
