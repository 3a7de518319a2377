import { Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { CLOCK_SIZES, MOST_NOTES_LENGTH, type ListItem } from '../../../campaign/lists';
import { deleteItem, editItem, putBack, type Edit } from '../../../storage/lists';
import { attempt, notice, toast } from '../../app/notices';
import { closeSheet } from '../../app/sheets';
import { Choice } from '../../components/choice';
import { TextField, Toggle } from '../../components/fields';
import { Sheet } from '../../components/sheet';
import { ONE_OF } from './items';

const CLOCKS = [
  { value: 0 as const, label: 'No clock' },
  ...CLOCK_SIZES.map((value) => ({ value, label: String(value), name: `${value} segments` })),
];

export function ItemSheet({ item }: { item: ListItem }) {
  const [edit, setEdit] = useState<Edit>({});
  const change = (more: Edit) => setEdit((earlier) => ({ ...earlier, ...more }));

  const keep = () =>
    attempt(async () => {
      await editItem(item, edit);
      notice.value = undefined;
      closeSheet();
    });

  const remove = () =>
    attempt(async () => {
      const deleted = await deleteItem(item);
      const restore = async () => {
        await putBack(deleted);
        toast(`Put back: ${deleted.name}`);
      };
      closeSheet();
      toast(`Deleted: ${deleted.name}`, { label: 'Put back', run: () => void attempt(restore) });
    }, 'Not deleted.');

  return (
    <Sheet
      title={`Edit ${ONE_OF[item.list]}`}
      footer={
        <div class="list-actions">
          <button class="button" onClick={() => void remove()}>
            <Trash2 size={16} /> Delete
          </button>
          <button class="button primary" onClick={() => void keep()}>
            Save
          </button>
        </div>
      }
    >
      <TextField
        label="Name"
        value={edit.name ?? item.name}
        onChange={(name) => change({ name })}
      />
      <TextField
        label="Details"
        placeholder="Optional"
        maxLength={MOST_NOTES_LENGTH}
        value={edit.notes ?? item.notes}
        onChange={(notes) => change({ notes })}
      />
      {item.list === 'threads' && (
        <>
          <span>Progress clock</span>
          <Choice
            label="Progress clock"
            options={CLOCKS}
            value={edit.segments ?? item.clock?.segments ?? 0}
            onChange={(segments) => change({ segments })}
          />
          <Toggle
            label="Closed"
            hint="A closed thread is kept, but never drawn"
            value={edit.closed ?? item.closed ?? false}
            onChange={(closed) => change({ closed })}
          />
        </>
      )}
    </Sheet>
  );
}
