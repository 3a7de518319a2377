import type { Entry, Note, Result } from './entry';

export const DELETED_NOTE = 'deleted-note';

/** A deleted note keeps its place in the journal, unseen, until it is put back or erased. */
export type DeletedNote = Result<'deleted-note'> & { meaning: string };

export const isDeleted = (entry: Entry): entry is DeletedNote => entry.kind === DELETED_NOTE;

export const asDeleted = ({ text, ...note }: Note, deletedAt: number): DeletedNote => ({
  ...note,
  kind: DELETED_NOTE,
  headline: 'Deleted note',
  meaning: text,
  data: { deletedAt },
  draws: [],
});

export function asNote(deleted: DeletedNote): Note {
  const { id, campaign, position, scene, session, time, starred, meaning: text } = deleted;
  const star = starred && { starred };
  return { id, campaign, position, scene, session, time, ...star, kind: 'note', text };
}
