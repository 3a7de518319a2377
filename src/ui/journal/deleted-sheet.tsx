import { capital, count } from '../../engine/words';
import { eraseItems } from '../../storage/lists';
import { eraseNotes } from '../../storage/note-edits';
import { toast } from '../kit/notices';
import { Sheet } from '../kit/sheet';
import { closeAllSheets, closeSheet, openSheet } from '../kit/sheets';
import { useDeleted } from '../lists/deleted';
import { save } from '../state/act';

function EraseSheet({ ids }: { ids: string[] }) {
  async function erase() {
    const erased = await save((id) => eraseItems(id, ids).then(() => eraseNotes(id, ids)));
    if (!erased) return;
    closeAllSheets();
    toast(`Erased ${count(ids.length, 'item')}`);
  }
  return (
    <Sheet
      title={`Erase ${count(ids.length, 'deleted item')}?`}
      footer={
        <>
          <button class="button bad" onClick={() => void erase()}>
            Erase for good
          </button>
          <button class="button" onClick={closeSheet}>
            Cancel
          </button>
        </>
      }
    >
      <p>What is erased can’t be put back.</p>
    </Sheet>
  );
}

export function DeletedSheet() {
  const deleted = useDeleted();
  const ids = deleted?.map(({ id }) => id) ?? [];
  return (
    <Sheet
      title="Recently deleted"
      footer={
        ids.length > 0 && (
          <button class="button" onClick={() => openSheet(<EraseSheet ids={ids} />)}>
            Erase all
          </button>
        )
      }
    >
      {deleted?.length === 0 && <p class="muted">Everything has been put back.</p>}
      {deleted?.map(({ id, what, words, restore }) => (
        <div key={id} class="row deleted">
          <div>
            <small>{capital(what)}</small>
            <p id={`deleted-${id}`} dir="auto">
              {words}
            </p>
          </div>
          <button class="button" aria-describedby={`deleted-${id}`} onClick={() => void restore()}>
            Put back
          </button>
        </div>
      ))}
    </Sheet>
  );
}
