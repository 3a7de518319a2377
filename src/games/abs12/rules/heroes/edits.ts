import type { InferOutput } from 'valibot';
import type { sheetSchema } from '../schemas';
import { actionsAt, type Stats, type Sum } from '../stats';

export const EDITABLE_STATS = [
  'life',
  'defense',
  'speed',
  'actions',
  'pp',
  'movement',
  'dl',
] as const;
export type EditableStat = (typeof EDITABLE_STATS)[number];

/** How far the player has moved each number from what the rules make it. */
export type Edits = InferOutput<typeof sheetSchema>['edits'];

export const LEAST: Record<EditableStat, number> = {
  life: 1,
  defense: 0,
  speed: 1,
  actions: 1,
  pp: 0,
  movement: 10,
  dl: 0,
};

/** The sum with one more term, which never takes it below its least. */
export function amend(sum: Sum, label: string, by: number, least = 0): Sum {
  const value = Math.max(least, sum.value + by);
  if (value === sum.value) return sum;
  return { value, terms: [...sum.terms, { label, value: value - sum.value }] };
}

/** An edit is one more term in its sum, so it lasts through a change of level. */
export function withEdits(stats: Stats, edits: Edits): Stats {
  if (Object.keys(edits).length === 0) return stats;
  const dl = Math.max(LEAST.dl, stats.dl + (edits.dl ?? 0));
  const edited = (stat: EditableStat, sum: Sum) =>
    amend(sum, 'edited', edits[stat] ?? 0, LEAST[stat]);
  const withDl = (stat: EditableStat, sum: Sum) =>
    edited(stat, amend(sum, 'edited DL', dl - stats.dl, LEAST[stat]));

  function onTheMove(numbers: NonNullable<Stats['flying']>) {
    const speed = edited('speed', numbers.speed);
    return {
      defense: withDl('defense', numbers.defense),
      speed,
      actions: edited('actions', actionsAt(speed.value)),
      movement: edited('movement', numbers.movement),
    };
  }

  return {
    ...stats,
    dl,
    life: withDl('life', stats.life),
    pp: withDl('pp', stats.pp),
    ...onTheMove(stats),
    ...(stats.flying && { flying: onTheMove(stats.flying) }),
  };
}
