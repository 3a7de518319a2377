import { useState } from 'preact/hooks';
import type { Foe } from '../../../rules/party/foe';
import type { Shapes } from '../../../rules/party/party';
import { newId } from '../../../storage/random';
import { toast } from '../../app/notices';
import { goTo } from '../../app/route';
import { closeSheet } from '../../app/sheets';
import { TextField } from '../../components/fields';
import { fieldsOf, FormSheet } from '../../components/form-sheet';
import { PicturePicker } from '../../pictures/picture-picker';
import type { GameProps } from './small-game';

export function FoeEditor<S extends Shapes>({
  game,
  foe,
}: GameProps<S> & { foe?: Foe<S['sheet']> }) {
  const [draft, setDraft] = useState<Foe<S['sheet']>>(
    () => foe ?? { id: newId(), name: '', picture: 'ogre', blurb: '', sheet: game.plainSheet },
  );
  const field = fieldsOf(draft, setDraft);
  const whose = foe && game.foes.ownership(foe.id);

  async function save() {
    if (!(await game.foes.save(draft))) return;
    closeSheet();
    goTo('bestiary', draft.id);
    toast(`Saved ${draft.name.trim()}.`);
  }

  return (
    <FormSheet
      title={foe ? `Edit ${foe.name}` : 'A foe of your own'}
      action={{ label: 'Save', run: save }}
    >
      <TextField label="Name" maxLength={60} {...field('name')} />
      <PicturePicker {...field('picture')} />
      <TextField label="In a line" {...field('blurb')} />
      <game.SheetFields {...field('sheet')} />
      {whose && (
        <button class="button bad" onClick={() => void game.foes.remove(foe).then(closeSheet)}>
          {whose === 'Edited' ? 'Restore the original' : 'Delete'}
        </button>
      )}
    </FormSheet>
  );
}
