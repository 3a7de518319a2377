import fc from 'fast-check';
import { SUITS } from '../../src/draw/card';
import { COLOURS, type CardKey } from '../../src/tables/card-keys';
import { parseKeys } from '../../src/tables/import/cards/keys';
import type { CardTable } from '../../src/tables/table';

const rank = fc.integer({ min: 1, max: 13 });
const ranks = fc.oneof(
  rank.map((low) => ({ low, high: low })),
  fc.tuple(rank, rank).map((ends) => ({ low: Math.min(...ends), high: Math.max(...ends) })),
);
const optional = { requiredKeys: [] };

export const anyKey: fc.Arbitrary<CardKey> = fc.oneof(
  {
    weight: 9,
    arbitrary: fc.record({ ranks, of: fc.constantFrom(...SUITS, ...COLOURS) }, optional),
  },
  {
    weight: 1,
    arbitrary: fc.record(
      { joker: fc.constant(true as const), of: fc.constantFrom(...COLOURS) },
      { requiredKeys: ['joker'] },
    ),
  },
);

/** A table of rows written "Q♠: Doom". Without a colon, a row's words are its key. */
export function keyedBy(...written: string[]): CardTable {
  const rows = written.flatMap((row) => {
    const [cell, text = cell] = row.split(': ');
    return parseKeys(cell)!.keys.map((key) => ({ key, text }));
  });
  return { id: 'omens', name: 'Omens', cards: true, rows };
}
