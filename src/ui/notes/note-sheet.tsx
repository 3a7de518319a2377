import { toast } from '../kit/notices';
import { Sheet } from '../kit/sheet';
import { closeSheet } from '../kit/sheets';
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
