import { addNote } from '../../storage/notes';
import { save } from '../app/act';
import { remembered } from '../app/remembered';

const draft = remembered('note', '');
let saving = false;

/** The text stays in the box until it is saved. */
export async function saveDraft(): Promise<boolean> {
  if (saving) return false;
  const text = draft.peek();
  saving = true;
  const saved = await save((id) => addNote(id, text));
  saving = false;
  if (saved && draft.peek().startsWith(text)) draft.value = draft.peek().slice(text.length);
  return saved;
}

export function NoteBox({ rows, autofocus }: { rows: number; autofocus?: boolean }) {
  return (
    <textarea
      class="input"
      aria-label="Note"
      placeholder="What happens next?"
      rows={rows}
      autofocus={autofocus}
      value={draft.value}
      onInput={(event) => (draft.value = event.currentTarget.value)}
    />
  );
}
