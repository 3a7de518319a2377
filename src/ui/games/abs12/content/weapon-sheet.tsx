import { useState } from 'preact/hooks';
import { LIMITS } from '../../../../rules/abs12/species/limits';
import type { ListedWeapon } from '../../../../rules/abs12/weapons';
import { newId } from '../../../../storage/random';
import { TextField } from '../../../components/fields';
import { WeaponFields } from '../bestiary/attacks-field';
import { houseWeapons } from '../bestiary/creatures';
import { ItemForm } from './item-form';

export function WeaponSheet({ original }: { original?: ListedWeapon }) {
  const [draft, setDraft] = useState<ListedWeapon>(
    () => original ?? { id: newId(), name: '', step: 3, use: 'melee', reach: 0 },
  );
  return (
    <ItemForm content={houseWeapons} noun="weapon" original={original} draft={draft}>
      <TextField
        label="Called"
        placeholder="Halberd"
        maxLength={LIMITS.nameLength}
        value={draft.name}
        onChange={(name) => setDraft({ ...draft, name })}
      />
      <div class="panel stack">
        <WeaponFields weapon={draft} onChange={(change) => setDraft({ ...draft, ...change })} />
      </div>
    </ItemForm>
  );
}
