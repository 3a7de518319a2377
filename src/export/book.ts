import { cardName, rankOf, suitOf, type AnyCard } from '../draw/card';
import { sourcesNamed, type Drawn } from '../draw/draw';
import type { Entry, Result } from '../engine/entry';
import { clockText, LISTS, type ListItem } from '../engine/lists';
import type { CardMap } from '../engine/maps/map';
import { capital, changeText } from '../engine/words';

/** What a writer must know before the first entry. */
export interface Book {
  name: string;
  game: string;
  createdAt: number;
  playedAt: number;
  /** Each scene as it was last named, by number. */
  scenes: Map<number, { title: string; goal: string }>;
  lists: ListItem[];
  /** By the id of their place. */
  maps: Map<string, CardMap>;
  /** Whether the story shows cards, sums and bookkeeping. */
  mechanics: boolean;
}

/** Fed a journal in order. The file is everything that it gives, joined. */
export interface Writer {
  opening: string;
  session(number: number, time: number): string;
  scene(number: number): string;
  entry(entry: Entry): string;
  closing(): string;
}

/** These outlast an undone scene or play session, and an old journal's may still bear its number. */
const outlastsUndo = ({ kind }: Entry) => kind === 'note' || kind === 'clock';

/** Gives a function that writes each entry, after the heading of any session or scene it begins. */
export function withHeadings(writer: Writer): (entry: Entry) => string {
  let session = 0;
  let scene = 0;
  return (entry) => {
    // The first scene and session have no entry of their own; every later one has.
    const under = outlastsUndo(entry) ? { session: 1, scene: 1 } : entry;
    let text = '';
    if (under.session > session) text += writer.session((session = under.session), entry.time);
    if (under.scene > scene) text += writer.scene((scene = under.scene));
    return text + writer.entry(entry);
  };
}

const BOOKKEEPING = new Set([
  'shuffle',
  'source',
  'deck-change',
  'side-deck',
  'map-left',
  'square-marked',
  'turn',
  'adjust',
  'initiative',
  'fight-decided',
]);

export const isHeading = ({ kind }: Result): boolean => kind === 'scene' || kind === 'session';
export const isBookkeeping = ({ kind }: Result): boolean => BOOKKEEPING.has(kind);

/** The words under a headline. */
export const detailsOf = ({ meaning, lines = [] }: Result): string[] =>
  [meaning ?? '', ...lines].filter((line) => line.trim());

/** The arithmetic, the numbers that it changed, and the source that it drew from. */
export const numbersOf = ({ sum, changes = [], draws }: Result): string[] =>
  [sum ?? '', ...changes.map(changeText), sourcesNamed(draws)].filter(Boolean);

const PIPS = { s: '♠', h: '♥', d: '♦', c: '♣' };

export function cardText(card: AnyCard): string {
  const suit = suitOf(card);
  return suit ? rankOf(card) + PIPS[suit] : cardName(card);
}

/** "9♥", "Red joker", or "d12: 9". */
export const faceOf = ({ card, sides, value }: Drawn): string =>
  card ? cardText(card) : `d${sides}: ${value}`;

/** The lists that have anything in them. */
export const appendixOf = ({ lists }: Book): { title: string; items: ListItem[] }[] =>
  LISTS.map((name) => ({
    title: capital(name),
    items: lists.filter(({ list }) => list === name),
  })).filter(({ items }) => items.length > 0);

/** "3 of 6, closed" */
export const standingOf = ({ clock, closed }: ListItem): string =>
  [clock && clockText(clock), closed && 'closed'].filter(Boolean).join(', ');

/** Line ends of every kind, and other control characters, become spaces. */
export const oneLine = (text: string): string =>
  text.replaceAll(/[\p{Cc}\u2028\u2029]+/gu, ' ').trim();
