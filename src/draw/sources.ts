import { freshDeck, type Deck, type Policy } from './deck';
import { generatorFrom, type Seed } from './generator';
import type { Reading, TablePlace } from './printed-table';

export const SOURCES = ['deck', 'table', 'dice', 'hand'] as const;
export type Source = (typeof SOURCES)[number];

/** Where every source stands. Each keeps its place while another is in use. */
export interface Sources {
  seed: Seed;
  deck: Deck;
  table: TablePlace;
}

/** The player's choices about drawing. Undo leaves them alone. */
export interface DrawOptions {
  source: Source;
  reshuffle: Policy;
  cutAt: number;
  reading: Reading;
  /** The deck gives only d12s; other dice are virtual. */
  onlyD12: boolean;
}

export const DEFAULT_DRAW_OPTIONS: DrawOptions = {
  source: 'deck',
  reshuffle: 'empty',
  cutAt: 8,
  reading: 'blind',
  onlyD12: false,
};

export function newSources(seed: Seed): Sources {
  const generator = generatorFrom(seed);
  const deck = freshDeck(generator);
  return { seed: generator.save(), deck, table: { cursor: null, lastRead: null } };
}
