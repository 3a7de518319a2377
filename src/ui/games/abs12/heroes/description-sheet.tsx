import { useState } from 'preact/hooks';
import { UNTRAINED } from '../../../../rules/abs12/build';
import { ARMOR, type Description } from '../../../../rules/abs12/descriptions';
import { DESCRIPTION_NAME_LENGTH, MOST_FREE_POINTS } from '../../../../rules/abs12/heroes/limits';
import { checked, descriptionSchema } from '../../../../rules/abs12/heroes/sheet-schema';
import { LIMITS } from '../../../../rules/abs12/species/limits';
import { capital, signed } from '../../../../rules/words';
import { newId } from '../../../../storage/random';
import { attempt, toast } from '../../../app/notices';
import { closeSheet } from '../../../app/sheets';
import { Select, Stepper, TextField } from '../../../components/fields';
import { PicturePicker } from '../../../pictures/picture-picker';
import { catalogue, descriptionOwnership, descriptionShelf } from '../bestiary/creatures';
import { TrainingFields } from '../bestiary/training-fields';
import { fieldsOf, FormSheet } from './form-sheet';

const BLANK: Description = {
  ...UNTRAINED,
  id: '',
  name: '',
  picture: 'swordman',
  blurb: '',
  lifeBonus: 1,
  speedBonus: 1,
  armor: 'leather',
  weaponId: 'short-sword',
  freePoints: 2,
  house: false,
};

const ARMORS = (['cloth', 'leather', 'chain', 'plate'] as const).map((value) => ({
  value,
  label: `${capital(value)} ${ARMOR[value]}`,
}));

const store = (description: Description) =>
  attempt(() => descriptionShelf.save(checked(descriptionSchema, description)));

interface Props {
  /** Missing for a new description. */
  original?: Description;
  onChanged: (id: string) => void;
}

export default function DescriptionSheet({ original, onChanged }: Props) {
  const [draft, setDraft] = useState(() => original ?? { ...BLANK, id: newId() });
  const field = fieldsOf(draft, setDraft);
  const owned = original && descriptionOwnership(original.id);
  const weapons = (catalogue.value?.weapons ?? []).map(({ id, name }) => ({
    value: id,
    label: name,
  }));

  async function save() {
    if (draft !== original && !(await store(draft))) return;
    closeSheet();
    onChanged(draft.id);
  }

  async function remove(stored: Description) {
    if (!(await attempt(() => descriptionShelf.remove(stored.id)))) return;
    closeSheet();
    onChanged(stored.id);
    toast(`${owned === 'Edited' ? 'Dropped your edit of' : 'Deleted'} ${stored.name}.`, {
      label: 'Put back',
      run: () => void store(stored),
    });
  }

  return (
    <FormSheet
      title={original?.name ?? 'A new description'}
      action={{ label: 'Save description', run: save }}
    >
      <div class="beside">
        <PicturePicker {...field('picture')} />
        <TextField
          label="Called"
          placeholder="Ranger"
          maxLength={DESCRIPTION_NAME_LENGTH}
          {...field('name')}
        />
      </div>
      <TextField label="In a line" rows={2} maxLength={LIMITS.blurbLength} {...field('blurb')} />
      <div class="panel stack">
        <Stepper label="Life bonus" format={signed} {...LIMITS.bonus} {...field('lifeBonus')} />
        <Stepper label="Speed bonus" format={signed} {...LIMITS.bonus} {...field('speedBonus')} />
        <Select label="Armor" options={ARMORS} {...field('armor')} />
        <Select label="Weapon" options={weapons} {...field('weaponId')} />
        <Stepper label="Free points" max={MOST_FREE_POINTS} {...field('freePoints')} />
      </div>
      <TrainingFields value={draft} onChange={setDraft} />
      <small>It serves every campaign. Heroes already made keep their own numbers.</small>
      {original && owned && (
        <button class="button" onClick={() => void remove(original)}>
          {owned === 'Edited' ? 'Restore the original' : 'Delete description'}
        </button>
      )}
    </FormSheet>
  );
}
