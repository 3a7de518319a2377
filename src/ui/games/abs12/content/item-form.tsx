import type { ComponentChildren } from 'preact';
import type { HouseContent, Named } from '../../../app/house-content';
import { toast } from '../../../app/notices';
import { closeSheet } from '../../../app/sheets';
import { FormSheet } from '../../../components/form-sheet';

interface Props<Item extends Named> {
  content: HouseContent<Item>;
  noun: string;
  /** Missing for a new item. */
  original?: Item;
  draft: Item;
  onChanged?: (id: string) => void;
  children: ComponentChildren;
}

/** The sheet that saves, restores or deletes one item of a catalogue. */
export function ItemForm<Item extends Named>(props: Props<Item>) {
  const { content, noun, original, draft, onChanged, children } = props;
  const owned = original && content.ownership(original.id);

  function leave() {
    closeSheet();
    onChanged?.(draft.id);
  }

  async function save() {
    if (draft !== original) {
      if (!(await content.save(draft))) return;
      toast(`Saved ${draft.name.trim()}.`);
    }
    leave();
  }

  async function remove(stored: Item) {
    if (await content.remove(stored)) leave();
  }

  return (
    <FormSheet
      title={original?.name ?? `A new ${noun}`}
      action={{ label: `Save ${noun}`, run: save }}
    >
      {children}
      <small>It serves every campaign. Heroes already made keep their own numbers.</small>
      {original && owned && (
        <button class="button" onClick={() => void remove(original)}>
          {owned === 'Edited' ? 'Restore the original' : `Delete ${noun}`}
        </button>
      )}
    </FormSheet>
  );
}
