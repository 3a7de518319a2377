import type { Format } from './party/game';
import type { GameSchemas } from './party/schema';
import { refuse } from './refusal';

interface StoredGame extends Format {
  /** For what comes from outside. */
  schemas(): Promise<GameSchemas>;
}

/** How each game is stored. It is apart from the rules, so that checking a backup loads none. */
export const GAME_FORMATS = {
  abs12: { version: 1 },
  opigs: { version: 1 },
  abb: { version: 1 },
  'life-force': { version: 1 },
  'narrative-wizard': { version: 1 },
} satisfies Record<string, Format>;

export type GameId = keyof typeof GAME_FORMATS;

const SCHEMAS: Record<GameId, StoredGame['schemas']> = {
  abs12: async () => ({ party: (await import('./abs12/party-schema')).abs12PartySchema }),
  opigs: async () => (await import('./opigs/schema')).schemas,
  abb: async () => (await import('./abb/schema')).schemas,
  'life-force': async () => (await import('./life-force/schema')).schemas,
  'narrative-wizard': async () => (await import('./narrative-wizard/schema')).schemas,
};

const isGame = (id: string): id is GameId => Object.hasOwn(GAME_FORMATS, id);

export const knownGame = (id: string): GameId =>
  isGame(id) ? id : refuse(`This version of Kingless has no game called “${id}”. Update the app.`);

export function storedGame(id: string): StoredGame {
  const game = knownGame(id);
  return { ...GAME_FORMATS[game], schemas: SCHEMAS[game] };
}
