import { addNote } from '../../storage/notes';
import { save } from '../state/act';
import { newNote } from './note-drafts';

let saving = false;

/** The text stays in the box until it is saved. */
export async function saveDraft(): Promise<boolean> {
  if (saving) return false;
  const draft = newNote();
  const text = draft.peek();
  saving = true;
  const saved = await save((id) => addNote(id, text));
  saving = false;
  if (saved && draft.peek().startsWith(text)) draft.value = draft.peek().slice(text.length);
  return saved;
}

export const onCtrlEnter = (run: () => unknown) => (event: KeyboardEvent) => {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  run();
};

interface Props {
  rows: number;
  autofocus?: boolean;
  onAdd: () => unknown;
}

export function NoteBox({ rows, autofocus, onAdd }: Props) {
  const draft = newNote();
  return (
    <textarea
      class="input note-box"
      aria-label="Note"
      placeholder="What happens next?"
      dir="auto"
      rows={rows}
      autofocus={autofocus}
      value={draft.value}
      onInput={(event) => (draft.value = event.currentTarget.value)}
      onKeyDown={onCtrlEnter(onAdd)}
    />
  );
}
