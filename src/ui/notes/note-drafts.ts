import type { Signal } from '@preact/signals';
import { isRecord } from '../../engine/merge';
import type { Side } from '../../storage/journal-index';
import type { Seen } from '../../storage/note-edits';
import { typedHere } from '../kit/remembered';
import { campaign } from '../state/campaign';
import { noteInBox } from '../state/unsaved-words';

/** A note being edited, or being written beside an entry. */
export interface Draft {
  purpose: Side | 'edit';
  entry: Seen;
  /** The text that it began from. */
  was: string;
  text: string;
}

export const newNote = (): Signal<string> => noteInBox(campaign().id);

const isDraft = (stored: unknown) =>
  isRecord(stored) && isRecord(stored.entry) && typeof stored.text === 'string';

export const unfinished = (): Signal<Draft[]> =>
  typedHere<Draft[]>(
    `drafts.${campaign().id}`,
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
