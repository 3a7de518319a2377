import type { Game } from './party/game';
import type { PartySchema } from './party/schema';
import { refuse } from './refusal';

interface GameModule {
  name: string;
  /** A line for choosing between games. */
  blurb: string;
  rules(): Promise<Game>;
  /** For a party that comes from outside. */
  schema(): Promise<PartySchema>;
}

/** Every game that a campaign can play, by the id that it stores. */
export const GAMES: Record<string, GameModule> = {
  abs12: {
    name: 'ABS12',
    blurb:
      'Ken Wickham’s A Basic System 12: all d12s, with powers you compose and a full bestiary.',
    rules: async () => (await import('./abs12/game')).abs12,
    schema: async () => (await import('./abs12/party-schema')).abs12PartySchema,
  },
};

export function gameModule(id: string): GameModule {
  return (
    (Object.hasOwn(GAMES, id) ? GAMES[id] : undefined) ??
    refuse(`This version of Kingless has no game called “${id}”. Update the app.`)
  );
}
