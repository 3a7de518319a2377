import type { Game } from './party/game';
import type { GameSchemas } from './party/schema';
import { refuse } from './refusal';

interface GameModule {
  name: string;
  /** A line for choosing between games. */
  blurb: string;
  rules(): Promise<Game>;
  /** For what comes from outside. */
  schemas(): Promise<GameSchemas>;
}

/** Every game that a campaign can play, by the id that it stores. */
export const GAMES: Record<string, GameModule> = {
  abs12: {
    name: 'ABS12',
    blurb:
      'Ken Wickham’s A Basic System 12: all d12s, with powers you compose and a full bestiary.',
    rules: async () => (await import('./abs12/game')).abs12,
    schemas: async () => ({ party: (await import('./abs12/party-schema')).abs12PartySchema }),
  },
  opigs: {
    name: 'OPIGS',
    blurb: 'The One Page Gaming System: any setting, two wild result tables, and Luck.',
    rules: async () => (await import('./opigs/game')).opigs,
    schemas: async () => (await import('./opigs/schema')).schemas,
  },
  abb: {
    name: 'AB&B',
    blurb: 'Joshua Morris’s point-buy fantasy: ten traits, two actions a round, spells you shape.',
    rules: async () => (await import('./abb/game')).abb,
    schemas: async () => (await import('./abb/schema')).schemas,
  },
  'life-force': {
    name: 'Life Force d12',
    blurb: 'The lightest of them: five stats, skills that you name, and five points of life.',
    rules: async () => (await import('./life-force/game')).lifeForce,
    schemas: async () => (await import('./life-force/schema')).schemas,
  },
  'narrative-wizard': {
    name: 'Narrative Wizard',
    blurb: 'Team turns, seven spells and theatric displays, between phases of storytelling.',
    rules: async () => (await import('./narrative-wizard/game')).narrativeWizard,
    schemas: async () => (await import('./narrative-wizard/schema')).schemas,
  },
};

export function gameModule(id: string): GameModule {
  return (
    (Object.hasOwn(GAMES, id) ? GAMES[id] : undefined) ??
    refuse(`This version of Kingless has no game called “${id}”. Update the app.`)
  );
}
