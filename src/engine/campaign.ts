import type { Seed } from '../draw/generator';
import { DEFAULT_DRAW_OPTIONS, newSources, type DrawOptions, type Sources } from '../draw/sources';
import type { Result } from './entry';
import { NO_HISTORY, type History } from './history';
import type { Stage } from './rule';
import { newStory, type Story } from './solo/story';

/** Everything that undo puts back. */
export interface PlayState {
  sources: Sources;
  story: Story;
  game: unknown;
  lastId: number;
  shown: Partial<Record<Stage, Result>>;
}

export const HEALING_RATES = ['realistic', 'standard', 'cinematic'] as const;
export type HealingRate = (typeof HEALING_RATES)[number];

/** The campaign's settings. Undo leaves them alone. */
export interface Options extends DrawOptions {
  /** Standard, unless set. */
  healing?: HealingRate;
  /** What an 11 and a 12 mean among the story's participants, if not the house defaults. */
  participants?: [string, string];
}

export interface Campaign {
  id: string;
  name: string;
  game: string;
  createdAt: number;
  /** The one opened last is the one a launch opens. */
  openedAt: number;
  playedAt: number;
  /** Set while it waits among the recently deleted. Backups leave such a campaign out. */
  deletedAt?: number;
  /** When it was last backed up, and its `nextPosition` then. */
  backedUp?: { time: number; position: number };
  /** Goes up with every save, so that a stale read never replaces a newer one. */
  revision: number;
  options: Options;
  state: PlayState;
  history: History;
  nextPosition: number;
  /** The ids of the latest saves, so that a retry can't apply one twice. */
  applied: string[];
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
