import type { Seed } from '../draw/generator';
import { DEFAULT_DRAW_OPTIONS, newSources } from '../draw/sources';
import type { Row } from './campaign-schema';
import { NO_HISTORY } from './history';
import { newStory } from './solo/story';

/** Everything that undo puts back. */
export type PlayState = Campaign['state'];

/**
 * The options that games add. A game joins from its schema.ts, as it does `GameKinds`.
 * @public
 */
export interface GameOptions {}

/** The campaign's settings. Undo leaves them alone. */
export type Options = Row<'campaign'>['options'] & GameOptions;

export interface Campaign extends Row<'campaign'> {
  options: Options;
}

export interface NewCampaign {
  id: string;
  name: string;
  game: string;
  seed: Seed;
  time: number;
}

export function newCampaign({ seed, time, ...identity }: NewCampaign): Campaign {
  return {
    ...identity,
    createdAt: time,
    openedAt: time,
    playedAt: time,
    revision: 0,
    options: DEFAULT_DRAW_OPTIONS,
    state: { sources: newSources(seed), story: newStory(), game: null, lastId: 0, shown: {} },
    history: NO_HISTORY,
    nextPosition: 1,
    applied: [],
  };
}
