import type { Foe } from '../../../rules/party/foe';
import type { Shapes } from '../../../rules/party/party';
import { MOST_NAME_LENGTH } from '../../../rules/party/roster';
import { newId } from '../../../storage/random';
import { useDraft } from '../../app/drafts';
import { attempt, toast } from '../../app/notices';
import { goTo } from '../../app/route';
import { closeSheet } from '../../app/sheets';
import { TextField } from '../../components/fields';
import { FormSheet } from '../../components/form-sheet';
import { PicturePicker } from '../../pictures/picture-picker';
import type { GameProps } from './small-game';

export function FoeEditor<S extends Shapes>({
  game,
  foe: opened,
}: GameProps<S> & { foe?: Foe<S['sheet']> }) {
  const foe = game.foes.all.value?.find(({ id }) => id === opened?.id) ?? opened;
  const draft = useDraft(`foe.${game.rules.id}.${foe?.id ?? 'new'}`, {
    ...(foe ?? { name: '', picture: 'ogre', blurb: '', sheet: game.plainSheet }),
    typed: '',
  });
  const { field } = draft;
  const whose = foe && game.foes.ownership(foe.id);

  async function save() {
    const { typed, ...filled } = draft.value;
    const made = { ...filled, id: foe?.id ?? newId() };
    const name = game.foes.nameFor(made);
    let saved = false;
    await attempt(async () => {
      saved = await game.foes.save({ ...made, sheet: game.form.complete(made.sheet, typed) });
    });
    if (!saved) return false;
    closeSheet();
    goTo('bestiary', made.id);
    toast(`Saved ${name}.`);
    return true;
  }

  async function remove(stored: Foe<S['sheet']>) {
    if (!(await game.foes.remove(stored))) return;
    draft.discard();
    closeSheet();
  }

  return (
    <FormSheet
      title={foe ? `Edit ${foe.name}` : 'A foe of your own'}
      draft={draft}
      action={{ label: 'Save', run: save }}
    >
      <TextField label="Name" maxLength={MOST_NAME_LENGTH} {...field('name')} />
      <PicturePicker {...field('picture')} />
      <TextField label="In a line" {...field('blurb')} />
      <game.SheetFields {...field('sheet')} typed={field('typed')} />
      {whose && (
        <button class="button bad" onClick={() => void remove(foe)}>
          {whose === 'Edited' ? 'Restore the original' : 'Delete'}
        </button>
      )}
    </FormSheet>
  );
}
