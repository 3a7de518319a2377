import { expect, test } from 'vitest';
import type { Drawn } from '../../../src/draw/draw';
import { generatorFrom } from '../../../src/draw/generator';
import { PRINTED_TABLE } from '../../../src/draw/printed-table';
import { faceFrom, judge, VALUES } from '../../../src/ui/source/fairness';
import { SEED } from '../../support/table';

const tally = (faces: number[]) =>
  VALUES.map((value) => faces.filter((face) => face === value).length);
const leaning = (by: number) => [100 + by, 100 - by, ...Array(10).fill(100)];

test('each source counts only its own draws, by their faces', () => {
  const draws: Drawn[] = [
    { card: 'Qs', value: 12, sides: 10, purpose: '', unused: true },
    { card: '7c', value: 4, sides: 6, purpose: '' },
    { cell: [1, 3], value: 4, sides: 6, purpose: '' },
    { value: 3, sides: 12, purpose: '', source: 'dice' },
    { value: 5, sides: 6, purpose: '', source: 'dice' },
    { value: 9, sides: 12, purpose: '', source: 'hand' },
    { card: 'Jh', value: 11, sides: 12, purpose: '', source: 'hand' },
    // Saved before sources were, so it could be either.
    { value: 2, sides: 12, purpose: '' },
    { card: 'Ks', value: 13, sides: 13, purpose: '', source: 'deck', sideDeck: true },
    { card: '4s', value: 4, sides: 13, purpose: '', source: 'hand', sideDeck: true },
  ];
  const sources = ['deck', 'table', 'dice', 'hand'] as const;
  const faces = sources.map((source) => draws.flatMap((drawn) => faceFrom(source, drawn) ?? []));
  expect(faces).toEqual([[12, 7], [8], [3], [9, 11]]);
});

test('there is no verdict before 60 draws, however lopsided', () => {
  expect(judge('deck', tally([]))).toMatchObject({ verdict: 'Too early to tell', chiSquare: 0 });
  expect(judge('dice', tally(Array(59).fill(1))).verdict).toBe('Too early to tell');
  expect(judge('dice', tally(Array(60).fill(1))).verdict).toBe('Very uneven');
});

test.each([
  [31, 19.22, 'Looks fair'],
  [32, 20.48, 'A little uneven'],
  [40, 32, 'Very uneven'],
])('%i off in 1,200 is a chi-square of %f: %s', (by, chiSquare, verdict) => {
  expect(judge('dice', leaning(by))).toMatchObject({
    chiSquare: expect.closeTo(chiSquare),
    verdict,
  });
});

test('the printed table is held to its own frequencies', () => {
  const counts = tally(PRINTED_TABLE.flat()).map((each) => each * 50);
  expect(judge('table', counts).chiSquare).toBeCloseTo(0);
  expect(judge('dice', counts).verdict).toBe('Very uneven');
});

test('fair dice are doubted about 1 time in 20', () => {
  const { roll } = generatorFrom(SEED);
  const verdicts = Array.from(
    { length: 1000 },
    () => judge('dice', tally(Array.from({ length: 120 }, () => roll(12)))).verdict,
  );
  const doubted = verdicts.filter((verdict) => verdict !== 'Looks fair').length;
  expect(doubted).toBeGreaterThan(30);
  expect(doubted).toBeLessThan(70);
});
