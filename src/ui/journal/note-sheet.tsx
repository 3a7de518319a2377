import { toast } from '../app/notices';
import { closeSheet } from '../app/sheets';
import { Sheet } from '../components/sheet';
import { NoteBox, saveDraft } from './note-box';

async function add() {
  if (!(await saveDraft())) return;
  closeSheet();
  toast('Added to the journal');
}

export default function NoteSheet() {
  return (
    <Sheet
      title="Write it down"
      footer={
        <button class="button primary" onClick={() => void add()}>
          Add note
        </button>
      }
    >
      <NoteBox rows={4} autofocus onAdd={add} />
    </Sheet>
  );
}
