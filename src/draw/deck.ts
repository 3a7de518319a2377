import type { InferOutput } from 'valibot';
import { CARDS, rankOf, type Card } from './card';
import { shuffled, type Generator } from './generator';
import type { sourcesSchema } from './schema';

/** Between actions, the pile and the discards make up the 48. The top of the pile is its end. */
export type Deck = InferOutput<typeof sourcesSchema>['deck'];

export const POLICIES = ['empty', 'cut', 'queen', 'scene', 'session', 'action'] as const;
export type Policy = (typeof POLICIES)[number];
export const DEEPEST_CUT = 40;

export const SHUFFLE_REASONS = {
  empty: 'last card drawn',
  cut: 'cut card reached',
  queen: 'a queen came up',
  scene: 'new scene',
  session: 'new play session',
  action: 'after every action',
  asked: 'you asked',
  ranOut: 'the pile ran out mid-action',
} as const;
export type ShuffleReason = keyof typeof SHUFFLE_REASONS;

export function freshDeck(generator: Generator): Deck {
  return { pile: shuffled(CARDS, generator), discards: [] };
}

/** Why all 48 are shuffled after an action that dealt these cards, if they are. */
export function reshuffleDue(
  deck: Deck,
  dealt: readonly Card[],
  policy: Policy,
  cutAt: number,
): ShuffleReason | undefined {
  if (dealt.length === 0) return undefined;
  if (policy === 'action') return 'action';
  if (policy === 'queen' && dealt.some((card) => rankOf(card) === 'Q')) return 'queen';
  if (deck.pile.length === 0) return 'empty';
  if (policy === 'cut' && deck.pile.length <= cutAt) return 'cut';
  return undefined;
}

/** Deals for one action. Cards stay in play, out of any reshuffle, until `gather`. */
export function dealFrom(deck: Deck, generator: Generator, onRunOut: () => void) {
  let [pile, discards] = [[...deck.pile], deck.discards];
  let inPlay: Card[] = [];

  function next(): Card {
    const card = pile.pop();
    if (card) {
      inPlay.push(card);
      return card;
    }
    // All 48 are on the table, so those already read go back.
    if (discards.length === 0) [discards, inPlay] = [inPlay, []];
    [pile, discards] = [shuffled(discards, generator), []];
    onRunOut();
    return next();
  }

  return { next, gather: (): Deck => ({ pile, discards: [...discards, ...inPlay] }) };
}
