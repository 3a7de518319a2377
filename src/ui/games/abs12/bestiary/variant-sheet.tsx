import { useState } from 'preact/hooks';
import { LIMITS } from '../../../../rules/abs12/species/limits';
import type { Species } from '../../../../rules/abs12/species/species';
import { newId } from '../../../../storage/random';
import { redirectTo } from '../../../app/route';
import { closeSheet } from '../../../app/sheets';
import { TextField } from '../../../components/fields';
import { Sheet } from '../../../components/sheet';
import { saveCreature } from './creatures';

export function VariantSheet({ variant }: { variant: Species }) {
  const [name, setName] = useState(variant.name);
  // Chosen once, so that a double tap saves one variant.
  const [id] = useState(newId);

  async function save(event: Event) {
    event.preventDefault();
    if (!(await saveCreature({ ...variant, id, name }))) return;
    closeSheet();
    redirectTo('bestiary', id);
  }

  return (
    <Sheet
      title="Name this variant"
      footer={
        <button class="button primary" form={id}>
          Save
        </button>
      }
    >
      <form id={id} onSubmit={(event) => void save(event)}>
        <TextField
          label="Name"
          autofocus
          maxLength={LIMITS.nameLength}
          value={name}
          onChange={setName}
        />
      </form>
      <small>
        It joins your bestiary at EL {variant.usualEl}, and stays right at any other level.
      </small>
    </Sheet>
  );
}
