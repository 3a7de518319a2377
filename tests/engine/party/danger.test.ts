import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dangerOf, percentOf, SHARES, wholePercents } from '../../../src/engine/party/danger';

/** Of 2,000 fights. The rest are fled. */
const sharesOf = (won: number, death: number) => ({
  won,
  escaped: 2000 - won - death,
  drawn: 0,
  lost: 0,
  death,
});

test.each([
  [1940, 60, 'trivial'],
  [1939, 0, 'easy'],
  [1800, 200, 'easy'],
  [1799, 0, 'fair'],
  [1500, 500, 'fair'],
  [1499, 0, 'hard'],
  [1000, 1000, 'hard'],
  [999, 500, 'deadly'],
  [999, 499, 'overwhelming'],
  [0, 0, 'overwhelming'],
  [0, 2000, 'deadly'],
])('%i clean wins and %i deaths in 2,000 is %s', (won, death, danger) => {
  expect(dangerOf(sharesOf(won, death))).toBe(danger);
});

test('a share just under a bound is not shown as reaching it', () => {
  expect(wholePercents(sharesOf(1499, 501))).toMatchObject({ won: 74, escaped: 0, death: 26 });
});

test('the percentages shown add up, stay close, and give the same word', () => {
  const many = fc.oneof(fc.constant(0), fc.nat(40), fc.nat(2000));
  const counts = fc.record({ won: many, escaped: many, drawn: many, lost: many, death: many });
  fc.assert(
    fc.property(counts, (shares) => {
      fc.pre(SHARES.some((share) => shares[share] > 0));
      const whole = wholePercents(shares);
      expect(SHARES.reduce((sum, share) => sum + whole[share], 0)).toBe(100);
      for (const share of SHARES) {
        expect(Math.abs(whole[share] - percentOf(shares, share))).toBeLessThanOrEqual(1);
      }
      expect(dangerOf(whole)).toBe(dangerOf(shares));
    }),
    { seed: 13, numRuns: 500 },
  );
});
