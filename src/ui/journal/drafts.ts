import type { Signal } from '@preact/signals';
import type { Side } from '../../storage/journal-index';
import type { Seen } from '../../storage/note-edits';
import { campaign } from '../app/campaign';
import { remembered } from '../app/remembered';

/** A note being edited, or being written beside an entry. */
export interface Draft {
  purpose: Side | 'edit';
  entry: Seen;
  /** The text that it began from. */
  was: string;
  text: string;
}

function perCampaign<T>(name: string, initial: T): () => Signal<T> {
  const made = new Map<string, Signal<T>>();
  return () => {
    const { id } = campaign();
    const value = made.get(id) ?? remembered(`${name}.${id}`, initial);
    made.set(id, value);
    return value;
  };
}

/** What is in the box at the journal's end. */
export const newNote = perCampaign('note', '');

export const unfinished = perCampaign<Draft[]>('drafts', []);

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
