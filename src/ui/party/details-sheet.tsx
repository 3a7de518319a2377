import { isFoe, type Role, type Shapes } from '../../rules/party/party';
import {
  editDetails,
  MOST_NAME_LENGTH,
  MOST_NOTES_LENGTH,
  removeCharacter,
} from '../../rules/party/roster';
import { useCampaignDraft } from '../app/drafts';
import { toast } from '../app/notices';
import { closeAllSheets, closeSheet } from '../app/sheets';
import { Choice } from '../components/choice';
import { TextField } from '../components/fields';
import { FormSheet } from '../components/form-sheet';
import { PicturePicker } from '../pictures/picture-picker';
import type { CharacterProps } from './character-parts';
import { actInParty, partyOf } from './party-actions';

export const PARTY_ROLES: { value: Role; label: string }[] = [
  { value: 'hero', label: 'Hero' },
  { value: 'companion', label: 'Companion' },
];

export async function dismiss<S extends Shapes>({ rules, character }: CharacterProps<S>) {
  const entries = await actInParty(rules, removeCharacter<S>, { id: character.id });
  if (!entries) return;
  closeAllSheets();
  toast(`${entries[0]?.headline}. Undo brings them back.`);
}

/** Name, picture, role and notes. */
export function DetailsSheet<S extends Shapes>({ rules, character: opened }: CharacterProps<S>) {
  const { id } = opened;
  const character = partyOf(rules).characters.find((each) => each.id === id) ?? opened;
  const { name, picture, role, notes } = character;
  const draft = useCampaignDraft(`details.${id}`, { name, picture, role, notes });

  async function save() {
    const unchanged = Object.keys(draft.changes).length === 0;
    const saved = unchanged || (await actInParty(rules, editDetails<S>, { id, ...draft.changes }));
    if (saved) closeSheet();
    return saved;
  }

  return (
    <FormSheet title={`About ${name}`} draft={draft} action={{ label: 'Save', run: save }}>
      <TextField label="Name" maxLength={MOST_NAME_LENGTH} {...draft.field('name')} />
      <PicturePicker {...draft.field('picture')} />
      {!isFoe(character) && <Choice label="Role" options={PARTY_ROLES} {...draft.field('role')} />}
      <TextField label="Notes" rows={4} maxLength={MOST_NOTES_LENGTH} {...draft.field('notes')} />
      <button class="button bad" onClick={() => void dismiss({ rules, character })}>
        Remove {name}
      </button>
    </FormSheet>
  );
}
