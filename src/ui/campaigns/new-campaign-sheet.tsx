import { useRef, useState } from 'preact/hooks';
import { GAMES, gameModule } from '../../rules/games';
import { MOST_NAME_LENGTH } from '../../storage/campaign-list';
import { Choice } from '../components/choice';
import { TextField } from '../components/fields';
import { Sheet } from '../components/sheet';
import { createAndOpen } from './campaign-actions';

export function NewCampaignSheet({ taken }: { taken: string[] }) {
  const [name, setName] = useState('');
  const [game, setGame] = useState('abs12');
  const busy = useRef(false);
  let number = taken.length + 1;
  while (taken.includes(`Adventure ${number}`)) number++;

  async function create() {
    if (busy.current) return;
    busy.current = true;
    busy.current = await createAndOpen(name.trim() || `Adventure ${number}`, game);
  }

  return (
    <Sheet
      title="A fresh start"
      footer={
        <button class="button primary" onClick={() => void create()}>
          Create campaign
        </button>
      }
    >
      <TextField
        label="Name"
        placeholder={`Adventure ${number}`}
        maxLength={MOST_NAME_LENGTH}
        value={name}
        onChange={setName}
      />
      <Choice
        label="Game"
        look="chips"
        options={Object.entries(GAMES).map(([value, { name: label }]) => ({ value, label }))}
        value={game}
        onChange={setGame}
      />
      <p class="muted">{gameModule(game).blurb}</p>
    </Sheet>
  );
}
