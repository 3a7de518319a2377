export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q'] as const;
export const SUITS = ['s', 'h', 'd', 'c'] as const;
export const JOKERS = ['RJkr', 'BJkr'] as const;
export type Suit = (typeof SUITS)[number];

/** One of the campaign's 48, which are its die. */
export type Card = `${(typeof RANKS)[number]}${Suit}`;

/** One of the 54 that a side deck may hold. */
export type AnyCard = Card | `K${Suit}` | (typeof JOKERS)[number];

export const CARDS: readonly Card[] = SUITS.flatMap((suit) =>
  RANKS.map((rank): Card => `${rank}${suit}`),
);

/** Suit by suit from ace to king, then the jokers. */
export const ALL_CARDS: readonly AnyCard[] = [
  ...SUITS.flatMap((suit) => [...RANKS, 'K' as const].map((rank): AnyCard => `${rank}${suit}`)),
  ...JOKERS,
];

const RANK_NAMES = 'Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King'.split(' ');
export const SUIT_NAMES = { s: 'spades', h: 'hearts', d: 'diamonds', c: 'clubs' } as const;

/** A joker has none. */
export function suitOf(card: Card): Suit;
export function suitOf(card: AnyCard): Suit | undefined;
export function suitOf(card: AnyCard): Suit | undefined {
  return SUITS.find((suit) => card.endsWith(suit));
}

/** As its corner has it: "10", "Q". A joker's is empty. */
export const rankOf = (card: AnyCard): string => (suitOf(card) ? card.slice(0, -1) : '');

/** 1 for an ace, up to 13 for a king. A joker is 0. */
export const valueOf = (card: AnyCard): number =>
  suitOf(card) ? (ALL_CARDS.indexOf(card) % 13) + 1 : 0;

export const isRed = (card: AnyCard): boolean => /[hd]$|^R/.test(card);

export function cardName(card: AnyCard): string {
  const suit = suitOf(card);
  if (!suit) return `${isRed(card) ? 'Red' : 'Black'} joker`;
  return `${RANK_NAMES[valueOf(card) - 1]} of ${SUIT_NAMES[suit]}`;
}
