import { Pencil } from 'lucide-preact';
import { lazy } from '../kit/lazy';
import { openSheet } from '../kit/sheets';

const NoteSheet = lazy(() => import('./note-sheet'));

/** Writes a note without leaving the tab. */
export function NoteOffer() {
  return (
    <button class="chip" onClick={() => openSheet(<NoteSheet />)}>
      <Pencil size={16} /> Add note
    </button>
  );
}
