import { CARDS } from '../draw/card';
import type { Campaign, PlayState } from '../engine/campaign';
import { NO_HISTORY } from '../engine/history';
import type { Clock } from '../engine/lists';
import { isRecord } from '../engine/merge';
import type { Settings } from './settings';

/*
 * What a row must look like for the screens to show it. Every read waits on these, so they are
 * small and look at types alone. They pass whatever a backup's stricter schemas pass.
 */

export type Fits = (value: unknown) => boolean;

const text: Fits = (value) => typeof value === 'string';
const flag: Fits = (value) => typeof value === 'boolean';
const number: Fits = Number.isFinite;
const time: Fits = (value) => number(value) && Math.abs(Number(value)) <= 8.64e15;

const among =
  (values: readonly unknown[]): Fits =>
  (value) =>
    values.includes(value);

const listOf =
  (fits: Fits): Fits =>
  (value) =>
    Array.isArray(value) && value.every(fits);

const either =
  (one: Fits, other: Fits): Fits =>
  (value) =>
    one(value) || other(value);

const maybe = (fits: Fits) => either((value) => value === undefined, fits);
const orNull = (fits: Fits) => either((value) => value === null, fits);

function having(fields: Record<string, Fits>): Fits {
  const all = Object.entries(fields);
  return (value) => isRecord(value) && all.every(([key, fits]) => fits(value[key]));
}

const words = maybe(text);
const lines = maybe(listOf(text));
const card = among(CARDS);
const cell = listOf(number);
const amount = either(text, number);
const prompts: Fits = (value) => isRecord(value) && Object.values(value).every(text);

const placed = { id: text, position: number, scene: number, session: number, time };
const note = having({ ...placed, text });
const result = having({
  ...placed,
  kind: text,
  headline: text,
  prompt: words,
  actor: words,
  flourish: words,
  meaning: words,
  sum: words,
  tone: words,
  lines,
  shuffles: lines,
  fight: maybe(having({ id: text, round: number })),
  draws: listOf(
    having({ value: number, sides: number, purpose: text, card: maybe(card), cell: maybe(cell) }),
  ),
  changes: maybe(listOf(having({ who: words, what: text, from: amount, to: amount }))),
});

const scene = having({ number, title: text, goal: text });

const DATA = new Map<unknown, Fits>([
  ['scene', scene],
  ['oracle', having({ rolled: number, bonus: number, total: number })],
  ['situation', having({ value: number, prompts })],
  ['hit', having({ body: text, part: text })],
  ['check', having({ outcome: text, reading: maybe(having({ adjective: text, prompts })) })],
]);

export function isEntry(row: unknown): boolean {
  if (!isRecord(row)) return false;
  if (row.kind === 'note') return note(row);
  return result(row) && (row.data === undefined || (DATA.get(row.kind)?.(row.data) ?? true));
}

const state = having({
  sources: having({
    seed: listOf(number),
    deck: having({ pile: listOf(card), discards: listOf(card) }),
    table: having({ cursor: orNull(cell), lastRead: orNull(cell) }),
  }),
  story: having({
    session: number,
    number,
    act: number,
    scene,
    drama: orNull(having({ value: number })),
    conditions: listOf(
      having({ id: text, question: text, links: listOf(having({ answer: text, wording: text })) }),
    ),
    facts: listOf(having({ id: text, row: text, word: text })),
  }),
  game: orNull(
    having({
      characters: listOf(having({ id: text, name: text, notes: text, sheet: isRecord })),
    }),
  ),
  lastId: number,
});

// Not `CLOCK_SIZES`, which would bring its module into the first load.
const segments = among([4, 6, 8, 12] satisfies Clock['segments'][]);

export const isListItem = having({
  list: text,
  name: text,
  notes: text,
  addedAt: number,
  clock: maybe(having({ segments, filled: number })),
});

export const isStep = having({
  label: text,
  state,
  positions: listOf(number),
  entries: listOf(having({ campaign: text, position: number })),
});

export const isCampaign = having({
  id: text,
  name: text,
  game: text,
  createdAt: time,
  openedAt: time,
  playedAt: time,
  nextPosition: number,
  options: having({ source: text, reshuffle: text, cutAt: number, reading: text }),
  state,
});

const history = having({
  forgotten: number,
  done: number,
  newest: number,
  run: maybe(having({ entry: result })),
});

/** What no backup holds can start afresh, and costs the player next to nothing. */
const BOOKKEEPING: [keyof Campaign, Fits, unknown?][] = [
  ['history', history, NO_HISTORY],
  ['applied', Array.isArray, []],
  ['revision', number, 0],
  ['backedUp', maybe(having({ time, position: number }))],
  ['deletedAt', maybe(time)],
];

export function resetBookkeeping(campaign: Campaign): void {
  for (const [key, fits, fresh] of BOOKKEEPING) {
    if (!fits(campaign[key])) Object.assign(campaign, { [key]: fresh });
  }
}

/** A stage's result is only a copy of a journal entry. */
export function clearDamagedStages(stored: PlayState): void {
  const shown = isRecord(stored.shown) ? Object.entries(stored.shown) : [];
  stored.shown = Object.fromEntries(shown.filter(([, each]) => result(each) && isEntry(each)));
}

export const THEMES = ['system', 'light', 'dark'] as const;

const SETTINGS = new Map<string, Fits>(
  Object.entries({
    theme: among(THEMES),
    showOdds: flag,
    variedWording: flag,
    vibrate: flag,
    keepAwake: flag,
    favouriteDice: listOf(text),
    favouriteTables: listOf(text),
  } satisfies Record<keyof Settings, Fits>),
);

export const isSetting = ([name, value]: [string, unknown]): boolean =>
  SETTINGS.get(name)?.(value) ?? true;
