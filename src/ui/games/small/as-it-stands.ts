import type { Game } from '../../../rules/party/game';
import type { Character, Shapes } from '../../../rules/party/party';
import { partyOf } from '../../party/party-actions';

/** A sheet is handed its character as it opens, and another window may change them after. */
export const asItStands = <S extends Shapes>(rules: Game<S>, opened: Character<S>): Character<S> =>
  partyOf(rules).characters.find(({ id }) => id === opened.id) ?? opened;
