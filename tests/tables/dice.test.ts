import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainDraw } from '../../src/draw/draw';
import { drawDice } from '../../src/engine/solo/dice';
import { makeDice, parseDice } from '../../src/tables/dice';
import { dieValues } from '../../src/tables/die-values';
import { rollDice } from '../../src/tables/roll-dice';
import { atTable } from '../support/table';

test.each([
  ['2D6 + 1', [3, 4], '8', '3 + 4 + 1 = 8'],
  ['d%', [42], '42', undefined],
  ['d66', [3, 5], '35', undefined],
  ['4d6kh3', [2, 6, 1, 4], '12', '2 + 6 + 4 = 12'],
  ['2d20KL', [17, 9], '9', undefined],
  ['(d4+1)*2', [3], '8', '(3 + 1) × 2 = 8'],
  ['2d6×10', [1, 2], '30', '(1 + 2) × 10 = 30'],
  ['d12/5', [6], '2', '6 ÷ 5 = 2'],
  ['1+2*3-d8', [8], '−1', '1 + 2 × 3 − 8 = −1'],
  ['10−2d4', [1, 2], '7', '10 − (1 + 2) = 7'],
])('%s with %j is %s', (dice, values, headline, sum) => {
  expect(atTable().play(drawDice, { dice }, ...values)).toMatchObject({ headline, sum });
});

test('dice that are not kept are dimmed', () => {
  const { draws } = atTable().play(drawDice, { dice: '4d6kh2' }, 2, 6, 1, 4);
  expect(draws.map((drawn) => !!drawn.unused)).toEqual([true, false, true, false]);
});

test.each([
  ['', 'Type some dice'],
  ['2d', '“d” is not part'],
  ['(d6', 'not closed'],
  ['d6+', 'ends too soon'],
  ['0d6', 'no dice'],
  ['d0', 'at least one side'],
  ['2d6kh3', 'from 1 to 2'],
  ['5/0', 'divides by zero'],
  ['d10001', '10,000 sides'],
  ['50d6+51d6', '100 dice'],
  ['1+'.repeat(100) + '1', '200 characters'],
])('“%s” is refused: %s', (dice, cause) => {
  expect(atTable().refusal(drawDice, { dice })).toContain(cause);
});

test('any text gives a message, or dice that read back and roll within their values', () => {
  const pieces = fc.constantFrom(...'d d 1 2 6 12 66 % + - * / ( ) kh kl x'.split(' '), ' ');
  let readable = 0;
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 7 }), fc.nat(), (parts, face) => {
      const parsed = parseDice(parts.join(''));
      if ('problem' in parsed) {
        expect(parsed.problem).toMatch(/\.$/);
        return;
      }
      readable++;
      const die = makeDice(parsed.dice);
      expect(parseDice(die)).toEqual(parsed);
      const { total } = rollDice(
        parsed.dice,
        plainDraw((sides) => (face % sides) + 1),
        '',
      );
      const possible = dieValues({ die });
      if ('values' in possible) expect(possible.values.includes(total)).toBe(true);
    }),
    { seed: 66, numRuns: 3000 },
  );
  expect(readable).toBeGreaterThan(200);
});
