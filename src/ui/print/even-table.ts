import { generatorFrom, shuffled, type Seed } from '../../draw/generator';

const SIDES = 12;

/** A 12 × 12 table that holds each value of a d12 exactly 12 times. */
export function evenTable(seed: Seed): number[][] {
  const values = Array.from({ length: SIDES * SIDES }, (_, at) => (at % SIDES) + 1);
  const cells = shuffled(values, generatorFrom(seed));
  return Array.from({ length: SIDES }, (_, row) => cells.slice(row * SIDES, (row + 1) * SIDES));
}
