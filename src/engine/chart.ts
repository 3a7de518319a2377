import { SUITS, type Suit } from '../draw/card';
import type { Colour } from '../tables/card-keys';
import { HOUSE, rowFor, rowsOf, type CardTable, type RollTable } from '../tables/table';
import { refuse } from './refusal';

/** A d12 chart of our own making, which the player may replace. */
export function houseChart(
  id: string,
  name: string,
  folder: string,
  texts: readonly string[],
): RollTable {
  return { id, name, folder, die: 'd12', rows: rowsOf(texts), credit: HOUSE };
}

/** From the ace to the queen. */
type Twelve = readonly string[] & { length: 12 };

/** A chart of our own making for a whole card: twelve rows a suit, or twelve a colour. */
export function houseCardChart<const Texts extends Record<Suit, Twelve> | Record<Colour, Twelve>>(
  id: string,
  name: string,
  folder: string,
  texts: Texts,
): CardTable {
  const dozens: Partial<Record<Suit | Colour, Twelve>> = texts;
  const rows = [...SUITS, 'red' as const, 'black' as const].flatMap((of) =>
    rowsOf(dozens[of] ?? []).map(({ text, ...ranks }) => ({ key: { ranks, of }, text })),
  );
  return { id, name, folder, cards: true, rows, credit: HOUSE };
}

/** The words for a value. A player's edit may have left it without any. */
export function readChart(chart: RollTable, value: number): string {
  return rowFor(chart, value)?.text ?? refuse(`${value} has no row in “${chart.name}”.`);
}
