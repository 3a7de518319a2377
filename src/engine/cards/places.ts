import { ALL_CARDS, cardName, valueOf, type AnyCard } from '../../draw/card';
import type { DataOf } from '../entry';
import type { DealerPlay } from '../play';
import { count } from '../words';
import type { SideDeck } from './side-deck';

/** Somewhere that cards lie, but for the draw pile. A named pile has its id from `newId`. */
export interface Place {
  id: 'faceUp' | 'hand' | 'discards' | (string & {});
  name: string;
  cards: AnyCard[];
}

export const placesOf = ({ faceUp, hand, piles, discards }: SideDeck): Place[] => [
  { id: 'faceUp', name: 'Face up', cards: faceUp },
  { id: 'hand', name: 'Hand', cards: hand },
  ...piles,
  { id: 'discards', name: 'Discards', cards: discards },
];

/** Nothing, for a card in the draw pile or not in the deck. */
export const placeOf = (deck: SideDeck, card: AnyCard): Place | undefined =>
  placesOf(deck).find(({ cards }) => cards.includes(card));

/** Where "Set aside" puts a card: with others of its rank, or else on the newest pile. */
export function asidePile({ piles }: SideDeck, card: AnyCard): Place | undefined {
  const hasItsRank = ({ cards }: Place) => cards.some((each) => valueOf(each) === valueOf(card));
  return piles.findLast(hasItsRank) ?? piles.at(-1);
}

/** Takes cards from wherever they lie. The caller lays them somewhere, or they leave the deck. */
export function lift(deck: SideDeck, cards: readonly AnyCard[]): void {
  const rest = (held: AnyCard[]) => held.filter((card) => !cards.includes(card));
  for (const place of ['pile', 'faceUp', 'hand', 'discards'] as const) {
    deck[place] = rest(deck[place]);
  }
  for (const pile of deck.piles) pile.cards = rest(pile.cards);
}

/** In their natural order, which gives nothing away of a pile's. */
export const inOrder = (cards: readonly AnyCard[]): AnyCard[] =>
  ALL_CARDS.filter((card) => cards.includes(card));

/** A few by name, and more by number. */
export const cardsInWords = (cards: readonly AnyCard[]): string =>
  cards.length > 4 ? count(cards.length, 'card') : cards.map(cardName).join(', ');

const heldIn = ({ hand, piles }: SideDeck) => [{ id: 'hand', name: 'Hand', cards: hand }, ...piles];

/** How a deck stands, with the hand and piles that differ from how they were `before`. */
export function standingOf(deck: SideDeck, before = deck): DataOf<'side-deck'> {
  const was = new Map(heldIn(before).map(({ id, cards }) => [id, cards.join()]));
  const held = heldIn(deck)
    .filter(({ id, cards }) => cards.join() !== (was.get(id) ?? ''))
    .map(({ name, cards }) => ({ name, cards: [...cards] }));
  return { deck: deck.id, name: deck.name, left: deck.pile.length, ...(held[0] && { held }) };
}

/** Makes a change that is no draw, and journals it in the words that `change` gives. */
export function handle(play: DealerPlay, deck: SideDeck, change: () => string): void {
  const before = structuredClone(deck);
  const headline = change();
  const meaning = `${deck.name}: ${headline}.`;
  play.report({ kind: 'side-deck', headline, meaning, data: standingOf(deck, before) });
}
