import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evenTable } from '../../../src/ui/print/print-numbers';

const seeds = fc.array(fc.integer({ min: 1 }), { minLength: 4, maxLength: 4 });

test('an even table is 12 by 12 and holds each value 12 times', () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const table = evenTable(seed);
      expect(table.map((row) => row.length)).toEqual(Array(12).fill(12));
      for (let value = 1; value <= 12; value++) {
        expect(table.flat().filter((cell) => cell === value)).toHaveLength(12);
      }
    }),
    { seed: 12, numRuns: 50 },
  );
});

test('the seed alone decides the order', () => {
  expect(evenTable([1, 2, 3, 4])).toEqual(evenTable([1, 2, 3, 4]));
  expect(evenTable([1, 2, 3, 4])).not.toEqual(evenTable([5, 6, 7, 8]));
});
