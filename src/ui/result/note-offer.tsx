import { Pencil } from 'lucide-preact';
import { openSheet } from '../app/sheets';
import { lazy } from '../components/lazy';

const NoteSheet = lazy(() => import('../journal/note-sheet'));

/** Writes a note without leaving the tab. */
export function NoteOffer() {
  return (
    <button class="chip" onClick={() => openSheet(<NoteSheet />)}>
      <Pencil size={16} /> Add note
    </button>
  );
}
