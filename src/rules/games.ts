import { knownGame, type GameId } from './game-formats';
import type { Game } from './party/game';

interface GameModule {
  name: string;
  /** A line for choosing between games. */
  blurb: string;
  rules(): Promise<Game>;
}

/** Every game that a campaign can play, by the id that it stores. */
export const GAMES: Record<GameId, GameModule> = {
  abs12: {
    name: 'ABS12',
    blurb:
      'Ken Wickham’s A Basic System 12: all d12s, with powers you compose and a full bestiary.',
    rules: async () => (await import('./abs12/game')).abs12,
  },
  opigs: {
    name: 'OPIGS',
    blurb: 'The One Page Gaming System: any setting, two wild result tables, and Luck.',
    rules: async () => (await import('./opigs/game')).opigs,
  },
  abb: {
    name: 'AB&B',
    blurb: 'Joshua Morris’s point-buy fantasy: ten traits, two actions a round, spells you shape.',
    rules: async () => (await import('./abb/game')).abb,
  },
  'life-force': {
    name: 'Life Force d12',
    blurb: 'The lightest of them: five stats, skills that you name, and five points of life.',
    rules: async () => (await import('./life-force/game')).lifeForce,
  },
  'narrative-wizard': {
    name: 'Narrative Wizard',
    blurb: 'Team turns, seven spells and theatric displays, between phases of storytelling.',
    rules: async () => (await import('./narrative-wizard/game')).narrativeWizard,
  },
};

export const gameModule = (id: string): GameModule => GAMES[knownGame(id)];
