import type { Game } from '../../engine/party/game';
import { isFoe, type Party } from '../../engine/party/party';
import { partyOf } from '../state/party';

/** Who fights when the campaign has no hero who can. */
export interface StandIn {
  /** "an EL 1 fighter". */
  name: string;
  party: Party;
}

export const NO_HERO = 'No hero is able to fight. Make one first.';

export function ourSide(rules: Game, standIn?: StandIn): StandIn | undefined {
  const party = partyOf(rules);
  const able = party.characters.some((each) => !isFoe(each) && rules.health(each) === 'up');
  return able ? { name: 'your party', party } : standIn;
}
