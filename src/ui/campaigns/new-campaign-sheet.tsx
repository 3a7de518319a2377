import { MOST_NAME_LENGTH } from '../../storage/campaign-list';
import { Choice } from '../kit/choice';
import { TextField } from '../kit/fields';
import { FormSheet } from '../kit/form-sheet';
import { useDraft } from '../state/drafts';
import { manifests } from '../state/games';
import { createAndOpen } from './campaign-actions';

export function NewCampaignSheet({ taken }: { taken: string[] }) {
  const draft = useDraft('new-campaign', { name: '', game: '' });
  const { name } = draft.value;
  const games = manifests();
  const { id: game = '', blurb } =
    games.find(({ id }) => id === draft.value.game) ?? games[0] ?? {};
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
        options={games.map(({ id: value, name: label }) => ({ value, label }))}
        {...draft.field('game')}
        value={game}
      />
      <p class="muted">{blurb}</p>
    </FormSheet>
  );
}
