import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Favor } from '../../../src/draw/favor';
import { goodDrawLabel, rollSituation } from '../../../src/engine/solo/situation';
import { ADJECTIVES, LENS_CHARTS } from '../../../src/engine/solo/situation-charts';
import { fixedPlay } from '../../support/fixed-play';

const house = { adjectives: ADJECTIVES, lenses: LENS_CHARTS };
const roll = (favor: Favor, values: number[], charts = house) =>
  rollSituation(fixedPlay(...values).play.draw, { favor, lens: 'gear', charts });

test.each([
  [1, 'Disastrous', 'bad'],
  [2, 'Terrible', 'bad'],
  [3, 'Very bad', 'bad'],
  [4, 'Bad', 'bad'],
  [5, 'Poor', 'bad'],
  [6, 'Even', 'mixed'],
  [7, 'Fair', 'good'],
  [8, 'Good', 'good'],
  [9, 'Very good', 'good'],
  [10, 'Great', 'good'],
  [11, 'Superb', 'good'],
  [12, 'Perfect', 'good'],
])('a balanced %i is %s', (value, headline, tone) => {
  expect(roll('balanced', [value])).toMatchObject({ headline, tone });
});

test('favorable keeps the higher of two, unfavorable the lower', () => {
  const d12 = fc.integer({ min: 1, max: 12 });
  fc.assert(
    fc.property(d12, d12, (a, b) => {
      expect(roll('favorable', [a, b]).data.value).toBe(Math.max(a, b));
      expect(roll('unfavorable', [a, b]).data.value).toBe(Math.min(a, b));
    }),
    { seed: 12 },
  );
  expect(roll('unfavorable', [3, 10]).sum).toBe('Unfavorable: the lower of 3 and 10');
});

test('only the extremes settle the action', () => {
  expect([1, 2, 11, 12].map((value) => roll('balanced', [value]).lines?.[0])).toEqual([
    'Whatever was tried is fumbled.',
    undefined,
    undefined,
    'Whatever was tried succeeds.',
  ]);
});

test('the lenses give 48 different prompts, and the chosen one is the meaning', () => {
  const reports = ADJECTIVES.rows.map(({ low }) => roll('balanced', [low]));
  expect(new Set(reports.flatMap(({ data }) => Object.values(data.prompts))).size).toBe(48);
  expect(reports[8]?.meaning).toBe('You thought to bring a spare.');
});

test('an edited chart is read, and a gap in it is named', () => {
  const adjectives = { ...ADJECTIVES, rows: [{ low: 1, high: 6, text: 'Grim' }] };
  expect(roll('balanced', [4], { ...house, adjectives }).headline).toBe('Grim');
  expect(() => roll('balanced', [7], { ...house, adjectives })).toThrow(
    '7 has no row in “Adjectives”',
  );
});

test('a good draw is named by the chart in use, or by its number', () => {
  const chart = (low: number, high: number) => ({
    ...ADJECTIVES,
    rows: [{ low, high, text: 'Meh' }],
  });
  expect([ADJECTIVES, chart(5, 6), chart(5, 7)].map(goodDrawLabel)).toEqual([
    'Above Even',
    'Above Meh',
    'Above 6',
  ]);
});

test('dice written in an edited chart are rolled', () => {
  const adjectives = { ...ADJECTIVES, rows: [{ low: 1, high: 12, text: '2d6 omens' }] };
  expect(roll('balanced', [7, 3, 4], { ...house, adjectives }).headline).toBe('7 omens');
});
