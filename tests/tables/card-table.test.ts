import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ALL_CARDS } from '../../src/draw/card';
import { cardsOf, keyId } from '../../src/tables/card-keys';
import { cardProblems, deckOf, rowForCard } from '../../src/tables/card-table';
import { anyTableSchema } from '../../src/tables/table-schema';
import { asCardTable, asRollTable, keyAfter } from '../../src/ui/tables/editor/card-edits';
import { anyKey, keyedBy } from '../support/card-keys';

test('the most exact row wins: card, colour and rank, rank, suit, colour', () => {
  const keys = ['Red', 'Hearts', '2-7', 'Red 7', '7♥'];
  for (let kept = keys.length; kept > 0; kept--) {
    const some = keys.slice(0, kept);
    for (const order of [some, some.toReversed()]) {
      expect(rowForCard(keyedBy(...order), '7h')?.text).toBe(some.at(-1));
    }
  }
  expect(rowForCard(keyedBy('2-10', '7'), '7h')?.text).toBe('7');
  expect(rowForCard(keyedBy('Red', 'Joker'), 'RJkr')?.text).toBe('Joker');
  expect(rowForCard(keyedBy('Red', 'Black'), 'BJkr')?.text).toBe('Black');
  expect(rowForCard(keyedBy('A-K', 'Hearts'), 'RJkr')).toBeUndefined();
});

test.each([
  [['A-Q'], 48, []],
  [['Red', 'Black', 'K♠'], 52, []],
  [['A-Q', 'Joker'], 54, ['The kings have no row.']],
  [['A', '6-Q'], 48, ['The twos to fives have no row.']],
  [['Red', 'Spades'], 48, ['The clubs have no row.']],
  [['Red', 'A-J', 'Q♣'], 48, ['The queen of spades has no row.']],
  [['Black', 'A-5', '7-Q'], 48, ['The red sixes have no row.']],
  [['A-K', 'Red joker'], 54, ['The black joker has no row.']],
  [['A-5', '5-Q'], 48, ['The fives have more than one row.']],
  [['Red', 'Black', 'Q♠', 'QS'], 48, ['The queen of spades has more than one row.']],
  [
    ['A-Q', 'Hearts'],
    48,
    ['The row for the hearts never comes up: more exact rows take its cards.'],
  ],
])('%j is drawn with %i cards, and has the problems %j', (keys, cards, problems) => {
  expect(deckOf(keyedBy(...keys))).toHaveLength(cards);
  expect(cardProblems(keyedBy(...keys)).map(({ text }) => text)).toEqual(problems);
});

test('the gaps named are just the cards without a row, each once', () => {
  fc.assert(
    fc.property(fc.array(anyKey, { maxLength: 12 }), (keys) => {
      const table = { rows: keys.map((key) => ({ key, text: 'x' })) };
      const deck = deckOf(table);
      const named = cardProblems(table).flatMap(({ gap }) => (gap ? cardsOf(gap) : []));
      expect(named.filter((card) => deck.includes(card)).toSorted()).toEqual(
        deck.filter((card) => !rowForCard(table, card)).toSorted(),
      );
    }),
    { seed: 12, numRuns: 300 },
  );
});

test.each([
  { ranks: { low: 5, high: 2 } },
  { ranks: { low: 1, high: 14 } },
  { joker: true, of: 'h' },
])('a row keyed %j can’t be stored', (key) => {
  expect(v.is(anyTableSchema, keyedBy('A'))).toBe(true);
  expect(v.is(anyTableSchema, { ...keyedBy(), rows: [{ key, text: 'x' }] })).toBe(false);
});

test.each([
  [['A'], '2'],
  [['2-10'], 'J'],
  [['Q'], 'K'],
  [['Q♠'], 'Ah'],
  [['K♥', 'Q♠'], 'Ks'],
  [['Red Q'], 'black A'],
  [['Hearts', 'Spades'], 'diamonds'],
  [['2-K'], 'A'],
])('after %j the editor offers %s', (keys, next) => {
  const table = keyedBy(...keys);
  expect(keyId(keyAfter(table, table.rows.at(-1)?.key))).toBe(next);
});

test('rolls become cards and back without losing a word', () => {
  const rows = ALL_CARDS.map((text, at) => ({ low: at + 1, high: at + 1, text }));
  const rolled = { name: 'T', die: 'd54', rows };
  expect(asCardTable(rolled).rows.map(({ key }) => keyId(key))).toEqual(ALL_CARDS);
  expect(asRollTable(asCardTable(rolled))).toEqual(rolled);
  const d12 = { name: 'T', die: 'd12', rows: [{ low: 1, high: 12, text: 'Rain' }] };
  expect(keyId(asCardTable(d12).rows[0].key)).toBe('A-Q');
  expect(asRollTable(asCardTable(d12))).toEqual(d12);
});
