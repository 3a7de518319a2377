export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q'] as const;
const SUITS = ['s', 'h', 'd', 'c'] as const;
type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}`;

export const CARDS: readonly Card[] = SUITS.flatMap((suit) =>
  RANKS.map((rank): Card => `${rank}${suit}`),
);

const RANK_NAMES = 'Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen'.split(' ');
const SUIT_NAMES = { s: 'spades', h: 'hearts', d: 'diamonds', c: 'clubs' };

export const rankOf = (card: Card): string => card.slice(0, -1);
export const suitOf = (card: Card): Suit => SUITS.find((suit) => card.endsWith(suit)) ?? 's';
export const valueOf = (card: Card): number => (CARDS.indexOf(card) % 12) + 1;
export const isRed = (card: Card): boolean => /[hd]$/.test(card);

export function cardName(card: Card): string {
  return `${RANK_NAMES[valueOf(card) - 1]} of ${SUIT_NAMES[suitOf(card)]}`;
}
