import { isRed, SUITS, type Suit } from '../../../draw/card';
import {
  COLOURS,
  isSuit,
  keyId,
  KING,
  rankSign,
  rankWord,
  runsOf,
  SUIT_SIGNS,
  type CardKey,
} from '../../card-keys';
import { upTo } from '../../dice-shapes';
import { DASHES } from '../ranges';

type Of = NonNullable<CardKey['of']>;

/** The cards that a cell, or the start of a line, names. */
export interface Written {
  keys: CardKey[];
  /** It could not be a die's roll or an amount, as "7", "2-5" and "3d" could. */
  named: boolean;
  /** It has a 1, 11, 12 or 13, as a die does and no card's corner. */
  dieLike: boolean;
}

/** Room for "Jack, Queen or King of Hearts or Diamonds". A longer cell is words. */
const LONGEST_KEY = 48;

const RANKS_WRITTEN = new Map<string, number>([
  ['knave', 11],
  ['deuce', 2],
]);
for (let rank = 1; rank <= KING; rank++) {
  const word = rankWord(rank);
  for (const each of [`${rank}`, rankSign(rank).toLowerCase(), word, `${word}s`, `${word}es`]) {
    RANKS_WRITTEN.set(each, rank);
  }
}

const OFS_WRITTEN: [Of, RegExp][] = [
  ['s', /^(?:spades?|[♠♤])$/],
  ['h', /^(?:hearts?|[♥♡❤])$/],
  ['d', /^(?:diamonds?|[♦♢])$/],
  ['c', /^(?:clubs?|[♣♧])$/],
  ['red', /^reds?$/],
  ['black', /^blacks?$/],
];

const SUIT_SIGN = /[♠-♧❤]/;
const FILLER = /^(?:of|the|any|all|other|others|either|cards?|suits?|[()[\]])$/;
const ANY_DASH = new RegExp(`[${DASHES}]+|\\.{2,3}|…`, 'g');
const SHORT_CARD = /\b(10|[2-9ajqk])([shdc])\b/g;

const wordsOf = (cell: string): string[] =>
  cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\ufe0e\ufe0f]|[.:]$/g, '')
    .replace(/^an? (?=(?:spade|heart|diamond|club|red|black|joker|ace|jack|queen|king)\b)/, '')
    .replace(/\b([rb])jkr\b/, (_, colour) => (colour === 'r' ? 'red joker' : 'black joker'))
    .replace(/\b(?:face|court|picture)(?:s| cards?)\b/, 'j to k')
    .replace(/\b(?:number|pip)(?:s|(?:ed)? cards?)\b/, '2 to 10')
    .replace(SHORT_CARD, (_, rank: string, suit: Suit) => `${rank}${SUIT_SIGNS[suit]}`)
    .replace(ANY_DASH, ' to ')
    .match(/\p{L}+|\d+|\S/gu) ?? [];

/** What stands between two commas. */
interface Part {
  ranks: number[];
  ofs: Of[];
  joker?: true;
}

/** An ace at the far end is high: "10 to A". */
const spanned = (from: number, to: number) =>
  to === 1 && from > 1 ? [...upTo(from, KING), 1] : upTo(Math.min(from, to), Math.max(from, to));

function partOf(words: readonly string[]): Part | undefined {
  const part: Part = { ranks: [], ofs: [] };
  let open = false;
  for (const word of words) {
    const rank = RANKS_WRITTEN.get(word);
    const [of] = OFS_WRITTEN.find(([, written]) => written.test(word)) ?? [];
    const [first, second] = part.ranks;
    if (of) part.ofs.push(of);
    else if (/^(?:jokers?|jkr|🃏)$/u.test(word)) part.joker = true;
    else if (/^(?:to|through|thru)$/.test(word) && first && !second && !open) open = true;
    // "Jack (11)" says one rank twice.
    else if (rank && (open || !first || (rank === first && !second))) {
      part.ranks = spanned(first ?? rank, rank);
      open = false;
    } else if (!FILLER.test(word)) return undefined;
  }
  const says = part.ranks.length + part.ofs.length > 0 || part.joker;
  return says && !open ? part : undefined;
}

/** "Red (♥ ♦)" is red, and "Hearts (red)" is hearts. */
function narrowed(ofs: readonly Of[]): Of[] {
  const all = new Set(ofs);
  for (const colour of COLOURS) {
    const suits = SUITS.filter((suit) => isRed(`A${suit}`) === (colour === 'red'));
    const named = suits.filter((suit) => all.has(suit));
    if (named.length === 1) all.delete(colour);
    else if (all.has(colour)) for (const suit of suits) all.delete(suit);
  }
  return [...all];
}

function keysOf({ ranks, ofs, joker }: Part): CardKey[] | undefined {
  if (joker && ofs.some(isSuit)) return undefined;
  const whats: CardKey[] = runsOf(ranks).map((run) => ({ ranks: run }));
  if (joker) whats.push({ joker });
  if (ofs.length === 0) return whats;
  return narrowed(ofs).flatMap((of) =>
    (whats.length > 0 ? whats : [{}]).map((what) => ({ ...what, of })),
  );
}

/** Reads "A", "2–5", "J, Q, K", "♥", "Red 7", "QS", "Queen of Spades", "Jokers" and their like. */
export function parseKeys(cell: string): Written | undefined {
  if (cell.length > LONGEST_KEY) return undefined;
  if (/^(?:any(?: other)?|(?:all )?other) cards?$/i.test(cell)) {
    return { keys: [{}], named: true, dieLike: false };
  }
  const lists = wordsOf(cell.trim())
    .join(' ')
    .split(/ (?:, )?(?:[,/&]|or|and) /);
  const parts = lists.flatMap((list) => partOf(list.split(' ')) ?? []);
  if (parts.length < lists.length) return undefined;
  // In "J, Q, K of hearts" the suit is for all three. In "A♥, K♠" each has its own.
  const apart = parts.every(
    ({ ranks, ofs, joker }) => joker || (ranks.length > 0 && ofs.length > 0),
  );
  const whole: Part = {
    ranks: parts.flatMap(({ ranks }) => ranks),
    ofs: parts.flatMap(({ ofs }) => ofs),
    ...(parts.some(({ joker }) => joker) && { joker: true }),
  };
  // "1, Club" is a roll and its result.
  const meet = parts.some(({ ranks, ofs }) => ranks.length > 0 && ofs.length > 0);
  if (whole.ranks.length > 0 && whole.ofs.length > 0 && !meet && !apart) return undefined;
  const keys = (apart ? parts : [whole]).map(keysOf);
  if (!keys.every((each) => each !== undefined)) return undefined;
  const counting =
    /\d[shdc]\b|\b(?:to|or|and|through|two|three|four|five|six|seven|eight|nine|ten)\b/gi;
  const named = SUIT_SIGN.test(cell) || /\p{L}|🃏/u.test(cell.replace(counting, ''));
  return { keys: keys.flat(), named, dieLike: !named && /\b1[1-3]?\b/.test(cell) };
}

export const isOnlyOf = ({ keys }: Written): boolean =>
  keys.every(({ of, ranks, joker }) => of && !ranks && !joker);

export const isOnlyRanks = ({ keys }: Written): boolean =>
  keys.every(({ of, ranks }) => ranks && !of);

/** These ranks, in each of those suits or colours. Any other key stands as it is. */
export function within(written: Written, outer: Written | undefined): Written {
  if (!outer || !isOnlyRanks(written)) return written;
  const keys = outer.keys.flatMap(({ of }) => written.keys.map((key) => ({ ...key, of })));
  return { ...written, keys };
}

export interface Lead extends Written {
  /** The rest of the line. */
  text: string;
  /** More than a space sets it off, so it is not just the first word of "Jack the Ripper". */
  marked: boolean;
}

const BREAK = new RegExp(
  String.raw`(?<mark>\s*(?:[:=|\t→]+>?|—|->|(?:\s?\.){3,}|…+)\s*|\s*[.)\]]\s+|\s+[${DASHES}]+\s+|\s{2,})|\s|[${DASHES}]|$`,
  'g',
);

const idsOf = ({ keys }: Written) => keys.map(keyId).join();

/** A longer key has only swallowed the start of the text: "J Jack Frost", "5 Red sky at night". */
function swallows(shorter: Lead, longer: Lead): boolean {
  if (longer.marked) return false;
  if (idsOf(shorter) === idsOf(longer)) return /^[\p{Lu}\d]/u.test(shorter.text);
  const goesOn = /^(?:of|to|or|and|spades|hearts|diamonds|clubs)\b/i.test(shorter.text);
  const beginsSentence = /^\p{Lu}/u.test(shorter.text) && /^\p{Ll}/u.test(longer.text);
  return isOnlyRanks(shorter) && beginsSentence && !goesOn;
}

/** The key that a line starts with: the longest that is set off by a mark, or else the longest. */
export function leadingKey(line: string): Lead | undefined {
  const words = line.trim();
  let best: Lead | undefined;
  for (const found of words.slice(0, 2 * LONGEST_KEY).matchAll(BREAK)) {
    const start = words.slice(0, found.index);
    const written = parseKeys(start);
    // "Jack the" and "King of" parse, but their last word belongs to the text.
    if (!written || /\s(?:of|the|any|all|other)$/i.test(start)) continue;
    const text = words.slice(found.index + found[0].length).trim();
    const marked = Boolean(found.groups?.mark) || !text || SUIT_SIGN.test(start);
    // "2 - 10 Rain" is a range, "2 - 10 wolves" is a two, and "2 - A" ends in an article.
    const goesOn = /[\dJQK]$/.test(start) && /^\p{Lu}/u.test(text);
    const isCells = !marked && /^\d+,\s*\D/.test(start);
    const lead = { ...written, text, marked };
    const isBetter = (marked || !best?.marked || goesOn) && !(best && swallows(best, lead));
    if (!isCells && isBetter) best = lead;
    if (/[:=|\t→]/.test(found[0])) break;
  }
  return best;
}
