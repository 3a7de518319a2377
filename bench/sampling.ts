import type { Options } from './options.js';
import type { Profiles } from './profiles';

/** What every section is given. `app` and `floor` are addresses. */
export interface Bench {
  app: string;
  floor: string;
  sizes: Options['sizes'];
  profiles: Profiles;
  scratch: string;
}

export function median(samples: number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/**
 * Samples the sides in turn, so that a slow moment of the machine falls on all of them.
 * Gives a way to ask for each side's median.
 */
export async function inTurns<Side extends string>(
  rounds: number,
  sides: Record<Side, () => Promise<number>>,
): Promise<(side: Side) => number> {
  const takers = Object.entries<() => Promise<number>>(sides);
  const samples: { side: string; value: number }[] = [];
  for (let round = 0; round < rounds; round++) {
    for (const [side, take] of takers) samples.push({ side, value: await take() });
    takers.reverse();
  }
  return (wanted) => median(samples.filter(({ side }) => side === wanted).map((s) => s.value));
}
