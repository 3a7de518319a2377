import type { InferOutput } from 'valibot';
import { freshDeck } from './deck';
import { generatorFrom, type Seed } from './generator';
import type { drawOptionsSchema, sourcesSchema } from './schema';

export const SOURCES = ['deck', 'table', 'dice', 'hand'] as const;
export type Source = (typeof SOURCES)[number];

/** Where every source stands. Each keeps its place while another is in use. */
export type Sources = InferOutput<typeof sourcesSchema>;

/** The player's choices about drawing. Undo leaves them alone. */
export type DrawOptions = InferOutput<typeof drawOptionsSchema>;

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

export const SOURCE_NAMES: Record<Source, string> = {
  deck: 'Deck',
  table: 'Printed table',
  dice: 'Dice',
  hand: 'By hand',
};
