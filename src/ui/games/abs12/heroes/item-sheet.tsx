import { useState } from 'preact/hooks';
import { UNTRAINED } from '../../../../rules/abs12/build';
import { keepItem, loseItem } from '../../../../rules/abs12/heroes/gear';
import type { Item } from '../../../../rules/abs12/heroes/items';
import { LIMITS } from '../../../../rules/abs12/species/limits';
import { newId } from '../../../../storage/random';
import { TextField } from '../../../components/fields';
import { TrainingFields } from '../bestiary/training-fields';
import { fieldsOf, FormSheet } from '../../../components/form-sheet';
import { abs12 } from '../../../../rules/abs12/game';
import { submitInParty } from '../../../party/party-actions';

interface Props {
  /** The bearer's. */
  id: string;
  /** Missing for a new item. */
  original?: Item;
}

export default function ItemSheet({ id, original }: Props) {
  const [item, setItem] = useState<Item>(
    () => original ?? { ...UNTRAINED, id: newId(), name: '', immuneTo: '' },
  );
  return (
    <FormSheet
      title={original?.name ?? 'A special item'}
      action={{ label: 'Save item', run: () => submitInParty(abs12, keepItem, { id, item }) }}
    >
      <TextField
        label="Item"
        placeholder="Ring of embers"
        maxLength={LIMITS.nameLength}
        {...fieldsOf(item, setItem)('name')}
      />
      <small>
        Its ranks are its bearer’s until it is lost. Of two ranks in one thing, the higher counts.
      </small>
      <TrainingFields value={item} onChange={setItem} />
      {original && (
        <button
          class="button"
          onClick={() => void submitInParty(abs12, loseItem, { id, itemId: item.id })}
        >
          Lose this item
        </button>
      )}
    </FormSheet>
  );
}
