import type { Format, Game } from './party/game';
import type { GameSchemas } from './party/schema';

/** A kind of thing that the player keeps in the library. */
export interface LibraryKind {
  /** What the player calls one. */
  noun: string;
  longestName: number;
  /** Whether its items are all the player's own, or all edits of ours. Else their ids tell. */
  holds?: 'own' | 'edits';
}

/** The part of a game's manifest that needs no screen: what storage, exports and workers know. */
export interface GameFormat extends Format {
  /** What a campaign stores to name its game. */
  id: string;
  name: string;
  /** By kind. Each has its schema in `schemas`. */
  library?: Record<string, LibraryKind>;
  schemas(): Promise<GameSchemas>;
  /** For a game with characters and fights. */
  rules?(): Promise<Game>;
}
