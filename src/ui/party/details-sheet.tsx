import { useState } from 'preact/hooks';
import { isFoe, type Role, type Shapes } from '../../rules/party/party';
import { editDetails, removeCharacter } from '../../rules/party/roster';
import { toast } from '../app/notices';
import { remembered } from '../app/remembered';
import { campaign } from '../app/campaign';
import { closeAllSheets, closeSheet } from '../app/sheets';
import { Choice } from '../components/choice';
import { TextField } from '../components/fields';
import { Sheet } from '../components/sheet';
import { PicturePicker } from '../pictures/picture-picker';
import type { CharacterProps } from './character-parts';
import { actInParty } from './party-actions';

const MOST_NOTES_LENGTH = 10_000;

export const PARTY_ROLES: { value: Role; label: string }[] = [
  { value: 'hero', label: 'Hero' },
  { value: 'companion', label: 'Companion' },
];

/** Notes typed but not yet saved, so that closing the sheet by mistake loses nothing. */
const draft = remembered('character-notes', { of: '', text: '' });

export async function dismiss<S extends Shapes>({ rules, character }: CharacterProps<S>) {
  const entries = await actInParty(rules, removeCharacter<S>, { id: character.id });
  if (!entries) return;
  closeAllSheets();
  toast(`${entries[0]?.headline}. Undo brings them back.`);
}

/** Name, picture, role and notes. */
export function DetailsSheet<S extends Shapes>({ rules, character }: CharacterProps<S>) {
  const { id } = character;
  const [name, setName] = useState(character.name);
  const [picture, setPicture] = useState(character.picture);
  const [role, setRole] = useState(character.role);
  const of = `${campaign().id}/${id}`;
  const notes = draft.value.of === of ? draft.value.text : character.notes;

  async function save() {
    if (!(await actInParty(rules, editDetails<S>, { id, name, picture, role, notes }))) return;
    draft.value = { of: '', text: '' };
    closeSheet();
  }

  return (
    <Sheet
      title={`About ${character.name}`}
      footer={
        <button class="button primary" onClick={() => void save()}>
          Save
        </button>
      }
    >
      <TextField label="Name" maxLength={60} value={name} onChange={setName} />
      <PicturePicker value={picture} onChange={setPicture} />
      {!isFoe(character) && (
        <Choice label="Role" options={PARTY_ROLES} value={role} onChange={setRole} />
      )}
      <TextField
        label="Notes"
        rows={4}
        maxLength={MOST_NOTES_LENGTH}
        value={notes}
        onChange={(text) => (draft.value = { of, text })}
      />
      <button class="button bad" onClick={() => void dismiss({ rules, character })}>
        Remove {character.name}
      </button>
    </Sheet>
  );
}
