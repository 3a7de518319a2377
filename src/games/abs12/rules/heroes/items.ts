import type { InferOutput } from 'valibot';
import type { Build } from '../build';
import { mergeRanks } from '../levels';
import { POWER_NOUNS, POWER_VERBS } from '../power-words';
import type { itemSchema } from '../schemas';
import { VERB_IDS } from '../special-verbs';
import { statsAt, type Stats } from '../stats';
import type { Template } from '../templates';

export const MOST_ITEMS = 20;

/** A special item: ranks that belong to the thing, and go when it does. */
export type Item = InferOutput<typeof itemSchema>;

interface Bearer {
  build: Build;
  templates: readonly Template[];
  items: readonly Item[];
}

/** An item needs no training, so it works at EL 0. A rank held twice keeps the higher. */
export function statsWithItems({ build, templates, items }: Bearer, el: number): Stats {
  if (items.length === 0) return statsAt(build, templates, el);
  // Before the sums are made, so that an item's fly gives the numbers in the air.
  const inborn = mergeRanks(VERB_IDS, build.inborn, ...items.map((item) => item.trained));
  const stats = statsAt({ ...build, inborn }, templates, el);
  const sources = [stats, ...items];
  const ward = items.find(
    (item) => item.immuneTo && item.trained.immunize === stats.verbs.immunize,
  );
  return {
    ...stats,
    immuneTo: ward?.immuneTo ?? stats.immuneTo,
    powerVerbs: mergeRanks(POWER_VERBS, ...sources.map((each) => each.powerVerbs)),
    powerNouns: mergeRanks(POWER_NOUNS, ...sources.map((each) => each.powerNouns)),
  };
}
