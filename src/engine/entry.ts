import type { Drawn } from '../draw/draw';
import type { Report } from './rule';

interface Placed {
  id: string;
  campaign: string;
  /** Whole numbers are handed out in order. A note put between two entries takes a fraction. */
  position: number;
  scene: number;
  session: number;
  time: number;
  /** 1 rather than true, because IndexedDB can't index a boolean. */
  starred?: 1;
}

export interface Result<Data = unknown> extends Placed, Omit<Report<Data>, 'run'> {
  draws: Drawn[];
  /** Why the deck was shuffled during or after this action. Each has an entry of its own too. */
  shuffles?: string[];
}

export interface Note extends Placed {
  kind: 'note';
  text: string;
}

export type Entry = Result | Note;

export const MOST_NOTE_LENGTH = 100_000;

export const isNote = (entry: Entry): entry is Note => entry.kind === 'note';
