import type { Signal } from '@preact/signals';
import { isRecord } from '../../engine/merge';
import type { Side } from '../../storage/journal-index';
import type { Seen } from '../../storage/note-edits';
import { typedHere } from '../kit/remembered';
import { campaignId } from '../state/campaign';
import { noteInBox } from '../state/unsaved-words';

/** A note being edited, or being written beside an entry. */
export interface Draft {
  purpose: Side | 'edit';
  entry: Seen;
  /** The text that it began from. */
  was: string;
  text: string;
}

export const newNote = (): Signal<string> => noteInBox(campaignId.value);

/** The start of the box's text, while it is being saved. */
let taken = '';

/** What is in the box and not already on its way to the journal. */
export function freshlyTyped(): string {
  const text = newNote().peek();
  return text.startsWith(taken) ? text.slice(taken.length) : text;
}

/** Settles once the words taken last have their place among the actions. */
let placed = Promise.resolve();

/**
 * Hands over what is typed. It stays in the box until it is reported as `used`, and typing can go
 * on meanwhile. A second tap with nothing new does nothing. Later words wait until the work ends or
 * calls `letNextGo`, so that they reach the journal in the order typed.
 */
export async function takeTyped(
  work: (typed: string, used: (part: string) => void, letNextGo: () => void) => Promise<boolean>,
): Promise<boolean> {
  const box = newNote();
  let held = freshlyTyped();
  if (taken && !held) return false;
  taken += held;
  const earlier = placed;
  let letNextGo!: () => void;
  placed = new Promise((resolve) => (letNextGo = resolve));

  function used(part: string) {
    box.value = box.peek().replace(part, '');
    taken = taken.replace(part, '');
    held = held.replace(part, '');
  }

  try {
    await earlier;
    return await work(held, used, letNextGo);
  } finally {
    letNextGo();
    taken = taken.replace(held, '');
  }
}

const isDraft = (stored: unknown) =>
  isRecord(stored) && isRecord(stored.entry) && typeof stored.text === 'string';

export const unfinished = (): Signal<Draft[]> =>
  typedHere<Draft[]>(
    `drafts.${campaignId.value}`,
    [],
    (all) => Array.isArray(all) && all.every(isDraft),
  );

const isSame = (a: Draft, b: Draft) => a.purpose === b.purpose && a.entry.id === b.entry.id;

export const resumed = (fresh: Draft): Draft =>
  unfinished().value.find((draft) => isSame(draft, fresh)) ?? fresh;

export function dropDraft(draft: Draft): void {
  unfinished().value = unfinished().value.filter((each) => !isSame(each, draft));
}

export function keepDraft(draft: Draft): void {
  dropDraft(draft);
  if (draft.text !== draft.was) unfinished().value = [...unfinished().value, draft];
}
