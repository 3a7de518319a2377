import fc from 'fast-check';
import { expect, test } from 'vitest';
import { labelled } from '../../../../src/games/abs12/rules/powers/describe';
import { ASPECTS, INTENTS } from '../../../../src/games/abs12/rules/powers/power';
import { FIREBALL, MEND, power } from './casters';

const labels = (...powers) => labelled(powers).map(({ label }) => label);

test('namesakes are told apart by their level, or else by an aspect', () => {
  expect(labels(FIREBALL, MEND)).toEqual(['Destroy Fire', 'Heal Life']);
  expect(labels(FIREBALL, { ...FIREBALL, verbRank: 1, nounRank: 1 })).toEqual([
    'Greater Destroy Fire',
    'Minor Destroy Fire',
  ]);
  expect(labels(FIREBALL, { ...FIREBALL, nounRank: 2 })).toEqual([
    'Destroy Fire, 50 ft',
    'Destroy Fire, 20 ft',
  ]);
});

test('no two powers share a label', () => {
  const [aspect, rank] = [fc.constantFrom(...ASPECTS), fc.integer({ min: 1, max: 9 })];
  const any = fc
    .tuple(fc.constantFrom(...INTENTS), aspect, rank, aspect, rank)
    .map((rest) => power('destroy', 'fire/heat', ...rest));
  fc.assert(
    fc.property(fc.array(any, { maxLength: 6 }), (powers) => {
      const all = labels(...powers);
      expect(new Set(all).size).toBe(all.length);
    }),
    { seed: 12 },
  );
});
