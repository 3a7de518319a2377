import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CARDS, type Card } from '../../src/draw/card';
import { openDealer } from '../../src/draw/dealer';
import { freshDeck } from '../../src/draw/deck';
import { rollFavored } from '../../src/draw/favor';
import { generatorFrom } from '../../src/draw/generator';
import { composeDie, readAs } from '../../src/draw/other-dice';
import { PRINTED_TABLE, type Cell } from '../../src/draw/printed-table';
import {
  DEFAULT_DRAW_OPTIONS,
  newSources,
  SOURCES,
  type DrawOptions,
} from '../../src/draw/sources';
import { campaignWith, SEED, stacked } from '../support/table';

const dealing = (top: Card[], options: Partial<DrawOptions> = {}, only = false) =>
  openDealer(stacked(campaignWith(), top, only).state.sources, {
    ...DEFAULT_DRAW_OPTIONS,
    ...options,
  });

function reading(how: DrawOptions['reading'], cursor: Cell | null) {
  const sources = { ...newSources(SEED), table: { cursor, lastRead: null } };
  return openDealer(sources, { ...DEFAULT_DRAW_OPTIONS, source: 'table', reading: how });
}

/** Pearson's statistic against an even spread. */
function chiSquare(counts: number[]) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

describe('other dice from cards', () => {
  test.each<[Card[], number, number]>([
    [['7c'], 6, 4],
    [['Jh', '3d'], 20, 13],
    [['10s', '7h'], 100, 7],
    [['10s', '10h'], 100, 100],
    [['As', '10h', 'Qd', '2c'], 1000, 102],
    [['9s', '8h'], 8, 8],
    [['10d', '7h', '7s'], 13, 7],
  ])('%j as a d%i is %i', (cards, sides, value) => {
    const dealer = dealing(cards);
    expect(dealer.draw.roll(sides, 'x')).toBe(value);
    expect(dealer.drawn.map((drawn) => drawn.card)).toEqual(cards);
  });

  test('an odd die passes over what would bias it, and dims those cards', () => {
    const dealer = dealing(['9s', '5s', '4h', '7h']);
    expect(dealer.draw.roll(30, 'x')).toBe(17);
    expect(dealer.drawn.map((drawn) => !!drawn.unused)).toEqual([true, true, false, false]);
  });

  test.each([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 20])('a d%i is exactly uniform', (sides) => {
    const faces = CARDS.map((card) => {
      const dealer = dealing([card]);
      const value = dealer.draw.roll(sides, 'x');
      return dealer.drawn.length === 1 ? value : undefined;
    });
    const counts = Array.from({ length: sides }, (_, i) => faces.filter((f) => f === i + 1).length);
    expect(new Set(counts).size).toBe(1);
    expect(counts[0]).toBeGreaterThan(0);
  });

  test('without colours, a d20 is a d10 and a d2', () => {
    const values = [7, 12];
    const roll = (sides: number) => readAs(sides, values.shift()!)!;
    expect(composeDie(20, { roll, hasColours: false })).toBe(17);
  });

  test('any die from any source stays on its faces', () => {
    const source = fc.constantFrom(...SOURCES);
    fc.assert(
      fc.property(source, fc.integer({ min: 1, max: 10_000 }), fc.nat(), (kind, sides, seed) => {
        const options = { ...DEFAULT_DRAW_OPTIONS, source: kind };
        const hand = { values: [], finish: true };
        const value = openDealer(newSources([seed, 1, 2, 3]), options, hand).draw.roll(sides, 'x');
        expect(Number.isInteger(value) && value >= 1 && value <= sides).toBe(true);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('the deck can be kept for the d12', () => {
    const dealer = dealing(['Qs'], { onlyD12: true });
    dealer.draw.roll(6, 'x');
    dealer.draw.roll(12, 'x');
    expect(dealer.drawn.map((drawn) => drawn.card)).toEqual([undefined, 'Qs']);
  });
});

describe('the deck', () => {
  test('a shuffle puts every card in every place equally often', () => {
    const generator = generatorFrom(SEED);
    const counts = Array<number>(48 * 48).fill(0);
    for (let run = 0; run < 9600; run++) {
      freshDeck(generator).pile.forEach(
        (card, place) => counts[CARDS.indexOf(card) * 48 + place]++,
      );
    }
    // The statistic's mean is 47 × 48 = 2256 and its deviation 68.
    expect(Math.abs(chiSquare(counts) - 2256)).toBeLessThan(250);
  });

  test.each<[Partial<DrawOptions>, Card[], number, string[]]>([
    [{ reshuffle: 'empty' }, ['2c', '3c'], 12, []],
    [{ reshuffle: 'empty' }, ['2c'], 12, ['empty']],
    [{ reshuffle: 'scene' }, ['2c'], 12, ['empty']],
    [{ reshuffle: 'cut', cutAt: 2 }, ['2c', '3c', '4c', '5c'], 12, []],
    [{ reshuffle: 'cut', cutAt: 2 }, ['2c', '3c', '4c'], 12, ['cut']],
    [{ reshuffle: 'queen' }, ['Jc', '3c'], 12, []],
    [{ reshuffle: 'queen' }, ['Qc', '3c', '4c'], 10, ['queen']],
    [{ reshuffle: 'action' }, ['2c', '3c'], 12, ['action']],
  ])('%j with %j left, after a d%i, shuffles for %j', (options, pile, sides, reasons) => {
    const dealer = dealing(pile, options, true);
    dealer.draw.roll(sides, 'x');
    const { deck } = dealer.finish();
    expect(dealer.shuffles).toEqual(reasons);
    expect(deck.pile).toHaveLength(reasons.length > 0 ? 48 : pile.length - 1);
  });

  test('running out mid-action shuffles only the discards', () => {
    const dealer = dealing(['2c'], {}, true);
    rollFavored(dealer.draw, 'favorable', 'x');
    const { deck } = dealer.finish();
    expect(dealer.shuffles).toEqual(['ranOut']);
    expect(deck.pile).toHaveLength(46);
    expect(deck.discards[0]).toBe('2c');
    expect(dealer.drawn.filter((drawn) => drawn.unused)).toHaveLength(1);
  });

  test('an action that needs more than 48 gets those already read', () => {
    const dealer = dealing([]);
    for (let drawn = 0; drawn < 50; drawn++) dealer.draw.roll(12, 'x');
    const { deck } = dealer.finish();
    expect(new Set(dealer.drawn.slice(0, 48).map((drawn) => drawn.card)).size).toBe(48);
    expect([...deck.pile, ...deck.discards].toSorted()).toEqual(CARDS.toSorted());
  });
});

describe('the printed table', () => {
  const three = (dealer: ReturnType<typeof reading>) =>
    [1, 2, 3].map(() => dealer.draw.roll(12, ''));

  test('is uneven', () => {
    const times = (value: number) => PRINTED_TABLE.flat().filter((each) => each === value).length;
    expect([times(0), times(4), times(10)]).toEqual([1, 8, 16]);
  });

  test('along the rows from row 9, column 11 gives 3, 4, 8', () => {
    const dealer = reading('rows', [9, 11]);
    expect(three(dealer)).toEqual([3, 4, 8]);
    expect(dealer.finish().table).toEqual({ lastRead: [10, 2], cursor: [10, 3] });
  });

  test('wraps from the last cell to the first', () => {
    expect(three(reading('rows', [12, 12]))).toEqual([9, 1, 4]);
    expect(three(reading('columns', [12, 12]))).toEqual([9, 1, 6]);
    expect(three(reading('columns', [8, 12]))).toEqual([8, 10, 7]);
  });

  test('look-ups and dice above d12 point blind, and leave the cursor alone', () => {
    const dealer = reading('rows', [9, 11]);
    dealer.draw.lookUp(() => three(dealer));
    dealer.draw.roll(100, 'x');
    expect(dealer.draw.roll(12, 'x')).toBe(3);
    expect(dealer.drawn.at(-1)?.cell).toEqual([9, 11]);
  });

  test('pointing blind reaches the 143 cells evenly', () => {
    const dealer = reading('blind', null);
    for (let run = 0; run < 14_300; run++) dealer.draw.roll(12, 'x');
    const cells = new Map<string, number>();
    for (const { cell } of dealer.drawn)
      cells.set(String(cell), (cells.get(String(cell)) ?? 0) + 1);
    expect(cells.size).toBe(143);
    expect(chiSquare([...cells.values()])).toBeLessThan(200);
  });
});
