import type { InferOutput } from 'valibot';
import { valueOf } from '../../draw/card';
import { capital } from '../words';
import type { mapSchema } from './schema';

const SITES = ['ruin', 'cave', 'tomb', 'stronghold'] as const;
const WILDS = ['forest', 'marsh', 'mountains', 'waste'] as const;
export const MAP_KINDS = [...SITES, ...WILDS] as const;
export type MapKind = (typeof MAP_KINDS)[number];

export const MAP_SIZES = [5, 8, 12] as const;

/** A map rides in the campaign's row, so its words are bounded. The journal has them in full. */
export const MOST_MAP_WORDS = 200;

/** Its squares are in the order they were explored. */
export type CardMap = InferOutput<typeof mapSchema>;
export type Square = CardMap['squares'][number];

export const isSite = (kind: MapKind): boolean => SITES.some((site) => site === kind);

export const squareAt = ({ squares }: CardMap, cell?: number): Square | undefined =>
  squares.find((square) => square.cell === cell);

/** Counted from 1, the entrance. 0 while it is still to be found. */
export const goalNumber = ({ squares }: CardMap): number =>
  squares.findIndex(({ goal }) => goal) + 1;

/** What a card's value and its bonus must come to. */
export const GOAL_TOTAL = 10;

/** What is added to the card of a map's nth square. Before its size, the goal can't be there. */
export const goalBonus = (size: number, nth: number): number | undefined =>
  nth < size ? undefined : 2 * (nth - size);

/** The least value that would find the goal on the next square, if any could. */
export function valueNeeded(map: CardMap): number | undefined {
  const bonus = goalNumber(map) ? undefined : goalBonus(map.size, map.squares.length + 1);
  return bonus === undefined ? undefined : Math.max(1, GOAL_TOTAL - bonus);
}

/** Which of its kind's twelve squares this is, from 0. */
export const sortOf = ({ card }: Square): number => valueOf(card) - 1;

/** "Tomb · seeking the light". Empty where it would only repeat the name, as under "The ruin". */
export function mapCaption({ kind, seeks, name }: CardMap): string {
  if (seeks) return `${capital(kind)} · seeking ${seeks}`;
  return name.toLowerCase().includes(kind) ? '' : capital(kind);
}

export const foundText = ({ seeks }: CardMap): string => `Found: ${seeks || 'what you came for'}`;
