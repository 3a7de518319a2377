import { UNTRAINED } from '../../../../rules/abs12/build';
import { keepItem, loseItem } from '../../../../rules/abs12/heroes/gear';
import type { Item } from '../../../../rules/abs12/heroes/items';
import type { Fighter } from '../../../../rules/abs12/sheet';
import { LIMITS } from '../../../../rules/abs12/species/limits';
import { newId } from '../../../../storage/random';
import { useCampaignDraft } from '../../../app/drafts';
import { TextField } from '../../../components/fields';
import { TrainingFields } from '../bestiary/training-fields';
import { FormSheet } from '../../../components/form-sheet';
import { abs12 } from '../../../../rules/abs12/game';
import { submitInParty } from '../../../party/party-actions';
import { aboutCharacter } from './live-character';

interface Props {
  /** Missing for a new item. */
  itemId?: string;
}

const BLANK: Item = { ...UNTRAINED, id: '', name: '', immuneTo: '' };

function ItemFields({ character: { id, sheet }, itemId }: Props & { character: Fighter }) {
  const original = sheet.items.find((each) => each.id === itemId);
  const draft = useCampaignDraft(`item.${id}.${itemId ?? 'new'}`, original ?? BLANK);
  const save = () =>
    submitInParty(abs12, keepItem, { id, item: { ...draft.value, id: itemId ?? newId() } });
  return (
    <FormSheet
      title={original?.name ?? 'A special item'}
      draft={draft}
      action={{ label: 'Save item', run: save }}
    >
      <TextField
        label="Item"
        placeholder="Ring of embers"
        maxLength={LIMITS.nameLength}
        {...draft.field('name')}
      />
      <small>
        Its ranks are its bearer’s until it is lost. Of two ranks in one thing, the higher counts.
      </small>
      <TrainingFields value={draft.value} onChange={draft.set} />
      {original && (
        <button
          class="button"
          onClick={() => void submitInParty(abs12, loseItem, { id, itemId: original.id })}
        >
          Lose this item
        </button>
      )}
    </FormSheet>
  );
}

export default aboutCharacter<Props>(ItemFields);
