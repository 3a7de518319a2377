import { GAMES, gameModule } from '../../rules/games';
import { keysOf } from '../../rules/words';
import { MOST_NAME_LENGTH } from '../../storage/campaign-list';
import { useDraft } from '../app/drafts';
import { Choice } from '../components/choice';
import { TextField } from '../components/fields';
import { FormSheet } from '../components/form-sheet';
import { createAndOpen } from './campaign-actions';

export function NewCampaignSheet({ taken }: { taken: string[] }) {
  const draft = useDraft('new-campaign', { name: '', game: 'abs12' });
  const { name } = draft.value;
  const game = keysOf(GAMES).find((id) => id === draft.value.game) ?? 'abs12';
  let number = taken.length + 1;
  while (taken.includes(`Adventure ${number}`)) number++;

  const create = () => createAndOpen(name.trim() || `Adventure ${number}`, game);

  return (
    <FormSheet
      title="A fresh start"
      draft={draft}
      action={{ label: 'Create campaign', run: create }}
    >
      <TextField
        label="Name"
        placeholder={`Adventure ${number}`}
        maxLength={MOST_NAME_LENGTH}
        {...draft.field('name')}
      />
      <Choice
        label="Game"
        look="chips"
        options={Object.entries(GAMES).map(([value, { name: label }]) => ({ value, label }))}
        {...draft.field('game')}
        value={game}
      />
      <p class="muted">{gameModule(game).blurb}</p>
    </FormSheet>
  );
}
