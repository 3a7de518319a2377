import { valueOf } from '../../draw/card';
import { sourceOf, type Drawn } from '../../draw/draw';
import { PRINTED_TABLE, valueAt } from '../../draw/printed-table';
import type { Source } from '../../draw/sources';
import { count } from '../../engine/words';

export const VALUES = Array.from({ length: 12 }, (_, index) => index + 1);

/** The face that a draw showed, if it came from this source. A side deck is no d12. */
export function faceFrom(source: Source, drawn: Drawn): number | undefined {
  const { card, cell, sides, value, sideDeck } = drawn;
  if (sideDeck || sourceOf(drawn) !== source) return undefined;
  if (card) return valueOf(card);
  if (cell) return valueAt(cell);
  return sides === 12 ? value : undefined;
}

function sharesOf(source: Source): number[] {
  const faces = source === 'table' ? PRINTED_TABLE.flat().filter(Boolean) : VALUES;
  return VALUES.map((value) => faces.filter((face) => face === value).length / faces.length);
}

/** The test is unreliable until every value is expected this often. */
const LEAST_EXPECTED = 5;
/** What chi-square with 11 degrees of freedom passes by chance 1 time in 20, and 1 in 1,000. */
const UNUSUAL = 19.675;
const SUSPECT = 31.264;

export interface Fairness {
  total: number;
  expected: number[];
  chiSquare: number;
  verdict: string;
  reason: string;
}

/** Pearson's chi-square test of how often each value, from 1 to 12, came up. */
export function judge(source: Source, counts: readonly number[]): Fairness {
  const total = counts.reduce((sum, each) => sum + each, 0);
  const shares = sharesOf(source);
  const expected = shares.map((share) => share * total);
  const chiSquare = expected.reduce(
    (sum, due, at) => sum + (due && ((counts[at] ?? 0) - due) ** 2 / due),
    0,
  );
  const needed = Math.ceil(LEAST_EXPECTED / Math.min(...shares) - 1e-9);
  const say = (verdict: string, reason: string) => ({
    total,
    expected,
    chiSquare,
    verdict,
    reason,
  });
  const draws = count(total, 'draw');

  if (total < needed) {
    return say(
      'Too early to tell',
      `${draws} so far. A test needs ${needed}: fewer are lumpy anyway.`,
    );
  }
  if (chiSquare < UNUSUAL) {
    return say(
      'Looks fair',
      `Over ${draws}, the gaps are no wider than chance usually makes them.`,
    );
  }
  if (chiSquare < SUSPECT) {
    return say(
      'A little uneven',
      `Over ${draws}, chance makes gaps this wide less than 1 time in 20. That still happens: keep playing and look again.`,
    );
  }
  return say(
    'Very uneven',
    `Over ${draws}, chance makes gaps this wide less than 1 time in 1,000.`,
  );
}
