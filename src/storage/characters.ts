import type { PlayState } from '../engine/campaign';
import { isRecord } from '../engine/merge';
import type { Character } from '../engine/party/party';
import { storedGames } from './games';

/** None, unless the game has a party and its list can be read. */
export function charactersIn(gameId: string, { game: piece }: PlayState): Character[] {
  const hasParty = storedGames().some(({ id, rules }) => id === gameId && rules);
  const listed = hasParty && isRecord(piece) && piece.characters;
  return Array.isArray(listed) ? (listed as Character[]).filter(isRecord) : [];
}
