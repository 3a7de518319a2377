import type { Draw } from '../draw/draw';
import type { Story } from './solo/story';

export const TONES = ['good', 'mixed', 'bad'] as const;
export type Tone = (typeof TONES)[number];

/** A number or a state that an action changed. */
export interface Change {
  who?: string;
  foe?: true;
  what: string;
  from: number | string;
  to: number | string;
}

/** What happened, in the words shown at the time. It becomes a journal entry. */
export interface Report<Data = unknown> {
  /** "oracle", "situation", "attack". */
  kind: string;
  /** What was asked or tried: "Is the ferryman alone?" */
  prompt?: string;
  /** The name of whoever acted. The prompt then starts with it: "Batu attacks Orc fighter". */
  actor?: string;
  /** The fight that it happened in. Round 0 is the gathering. */
  fight?: { id: string; round: number };
  /** Just the answer: "Yes, however". */
  headline: string;
  /** The headline in other words. */
  flourish?: string;
  tone?: Tone;
  meaning?: string;
  /** The arithmetic: "6 + 2 somewhat possible = 8". */
  sum?: string;
  /** Further lines, such as the links of a chain of conditions. */
  lines?: string[];
  changes?: Change[];
  /** The structured result, as plain JSON. Its shape follows from the kind. */
  data?: Data;
  /** Reports of the same run, one soon after another, merge into one entry and one undo step. */
  run?: string;
  /** The action changed only words, which undo never takes back, so it is no undo step. */
  onlyWords?: boolean;
}

/** The places that each show their latest result. */
export const STAGES = [
  'oracle',
  'draw',
  'inspire',
  'tables',
  'situation',
  'hit',
  'bestiary',
  'party',
  'fight',
  // The other games' Situation and Bestiary tabs.
  'challenge',
  'foes',
] as const;
export type Stage = (typeof STAGES)[number];

/** What a rule is handed. Its state is a private copy, kept only if the rule runs to its end. */
export interface Play {
  draw: Draw;
  story: Story;
  /** The piece of state that belongs to the campaign's game; null until the game first plays. */
  game: unknown;
  /** An id that nothing else in this campaign has. */
  newId(): string;
  /** Journals what happened, with the draws made since the last report, and shows it on a stage. */
  report(report: Report, stage?: Stage): void;
  /** Tells the deck, whose policy may call for a shuffle. */
  begin(moment: 'scene' | 'session'): void;
}

/** Pure and synchronous. The action is plain data, and carries any chart the rule reads. */
export type Rule<Action> = (play: Play, action: Action) => void;
