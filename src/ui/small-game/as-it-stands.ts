import type { Game } from '../../engine/party/game';
import type { Character, Shapes } from '../../engine/party/party';
import { partyOf } from '../state/party';

/** A sheet is handed its character as it opens, and another window may change them after. */
export const asItStands = <S extends Shapes>(rules: Game<S>, opened: Character<S>): Character<S> =>
  partyOf(rules).characters.find(({ id }) => id === opened.id) ?? opened;
