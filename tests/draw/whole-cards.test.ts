import { describe, expect, test } from 'vitest';
import { ALL_CARDS, cardName, CARDS, isRed, rankOf, valueOf } from '../../src/draw/card';
import { sourceOf } from '../../src/draw/draw';
import { knowledgeOf } from '../../src/draw/knowledge';
import { countOdds } from '../../src/draw/odds';
import { play } from '../../src/engine/play';
import { putCardBack, takeCardOut } from '../../src/engine/source-actions';
import { atTable, campaignWith, stacked } from '../support/table';

const wholeCard = (dealing) => dealing.report({ kind: 'source', headline: dealing.draw.card('x') });
const threeD12 = (dealing) => {
  const values = [1, 2, 3].map(() => dealing.draw.roll(12, 'x'));
  dealing.report({ kind: 'source', headline: values.join() });
};
const wanted = (campaign, rule, values: number[] = []) =>
  (play(campaign, { id: 'm', time: 0, rule, action: null, hand: { values } }) as any).needed.wanted;

test.each([
  ['Ks', 'King of spades', 'K', 13, false],
  ['10d', 'Ten of diamonds', '10', 10, true],
  ['Qc', 'Queen of clubs', 'Q', 12, false],
  ['RJkr', 'Red joker', '', 0, true],
  ['BJkr', 'Black joker', '', 0, false],
] as const)('%s is the %s', (card, ...facts) => {
  expect(ALL_CARDS).toContain(card);
  expect([cardName(card), rankOf(card), valueOf(card), isRed(card)]).toEqual(facts);
});

describe('a whole card', () => {
  test.each([
    { source: 'deck', reshuffle: 'action' },
    { source: 'dice', reshuffle: 'empty' },
  ] as const)('is uniform from the $source', (options) => {
    const table = atTable(campaignWith(options));
    const seen = Array.from({ length: 48 * 40 }, () => table.play(wholeCard, null).headline);
    const counts = CARDS.map((card) => seen.filter((each) => each === card).length);
    const chiSquare = counts.reduce((sum, count) => sum + (count - 40) ** 2 / 40, 0);
    // Passed by chance 1 time in 1,000, with 47 degrees of freedom.
    expect(chiSquare).toBeLessThan(82.72);
  });

  test('is each of the 48 with exactly one chance in 48 from dice', () => {
    const { chances } = countOdds({ source: 'dice' }, (draw) => draw.card(''))!;
    expect([...chances.keys()].toSorted()).toEqual(CARDS.toSorted());
    for (const chance of chances.values()) expect(chance).toBeCloseTo(1 / 48, 12);
  });

  test('is one card of the deck, even when other dice are virtual', () => {
    const table = atTable(stacked(campaignWith({ onlyD12: true }), ['7c']));
    expect(table.play(wholeCard, null)).toMatchObject({
      headline: '7c',
      draws: [{ card: '7c', source: 'deck' }],
    });
  });

  test('is a d12 and a d4 from the table, which leave the cursor alone', () => {
    const table = atTable(campaignWith({ source: 'table', reading: 'rows' }));
    const { headline, draws } = table.play(wholeCard, null);
    expect(draws).toMatchObject([{ sides: 12 }, { sides: 4 }]);
    expect(headline).toBe(CARDS[(draws[1].value - 1) * 12 + draws[0].value - 1]);
    expect(table.campaign.state.sources.table.cursor).toBeNull();
  });

  test('is one question by hand', () => {
    const table = atTable();
    expect(wanted(table.campaign, wholeCard).cards).toEqual(CARDS);
    expect(table.play(wholeCard, null, CARDS.indexOf('Qh') + 1).draws).toMatchObject([
      { card: 'Qh', source: 'hand' },
    ]);
  });
});

test.each(['deck', 'table', 'dice', 'hand'] as const)('a draw from %s says so', (source) => {
  const values = source === 'hand' ? [1, 2, 3] : [];
  const { draws } = atTable(campaignWith({ source })).play(threeD12, null, ...values);
  expect(draws.map(sourceOf)).toEqual([source, source, source]);
});

test('a draw saved without a source has one only where it can be told', () => {
  const old = { value: 3, sides: 12, purpose: '' };
  expect(
    [{ card: '3s' }, { cell: [1, 1] }, {}].map((more: any) => sourceOf({ ...old, ...more })),
  ).toEqual(['deck', 'table', undefined]);
});

describe('pointing yourself', () => {
  const pointing = campaignWith({ source: 'table', reading: 'self' });

  test('asks for one cell, and points blind for the rest', () => {
    expect(wanted(pointing, threeD12)).toMatchObject({ cell: true, sides: 144 });
    const { draws } = atTable(pointing).play(threeD12, null, 4 * 12 + 8);
    expect(draws).toMatchObject([{ cell: [5, 8], value: 10 }, {}, {}]);
  });

  test('passes from the misprint to the next cell', () => {
    const { draws } = atTable(pointing).play(threeD12, null, 9 * 12);
    expect(draws[0]).toMatchObject({ cell: [10, 1], value: 4 });
  });
});

describe('keeping in step with a real deck', () => {
  const chanceOfQueen = ({ campaign }) => {
    const known = knowledgeOf(campaign.state.sources, campaign.options);
    const odds = countOdds(known, (draw) => draw.roll(12, '') === 12)!;
    expect(odds.exact).toBe(true);
    return odds.chances.get(true) ?? 0;
  };

  test('the odds stay exact as a card is put back or taken out', () => {
    const table = atTable(stacked(campaignWith(), ['2c', '3c', '4c'], true));
    expect(chanceOfQueen(table)).toBe(0);
    expect(table.play(putCardBack, { card: 'Qh' }).headline).toBe(
      'Queen of hearts put back in the deck',
    );
    expect(chanceOfQueen(table)).toBeCloseTo(1 / 4, 12);
    table.play(takeCardOut, { card: '2c' });
    expect(chanceOfQueen(table)).toBeCloseTo(1 / 3, 12);
    const { pile, discards } = table.campaign.state.sources.deck;
    expect([...pile, ...discards].toSorted()).toEqual(CARDS.toSorted());
  });

  test('a card that is not there is refused', () => {
    const table = atTable(stacked(campaignWith(), ['2c', '3c'], true));
    expect(table.refusal(putCardBack, { card: '2c' })).toBe(
      'Two of clubs is not among the discards.',
    );
    expect(table.refusal(takeCardOut, { card: 'As' })).toBe(
      'Ace of spades is already among the discards.',
    );
  });

  test('taking out the last card shuffles all 48', () => {
    const table = atTable(stacked(campaignWith(), ['2c'], true));
    table.play(takeCardOut, { card: '2c' });
    expect(table.campaign.state.sources.deck.pile).toHaveLength(48);
    expect(table.entries.map(({ kind }) => kind)).toEqual(['deck-change', 'shuffle']);
  });
});
