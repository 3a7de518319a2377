import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Four 32-bit integers, not all zero. */
export type Seed = number[];

export interface Generator {
  /** A fair die. */
  roll: (sides: number) => number;
  /** The seed from which a later generator carries on. */
  save: () => Seed;
}

export function generatorFrom(seed: Seed): Generator {
  const random = xoroshiro128plusFromState(seed);
  return {
    roll: (sides) => uniformInt(random, 1, sides),
    save: () => [...random.getState()],
  };
}

/** Takes items out one at a time, each as likely as the rest, so every order is equally likely. */
export function shuffled<T>(items: readonly T[], generator: Generator): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(generator.roll(left.length) - 1, 1));
}
