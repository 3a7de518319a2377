import { useState } from 'preact/hooks';
import { beginScene } from '../../rules/solo/scenes';
import { TextField } from '../components/fields';
import { Sheet } from '../components/sheet';
import { actAndTell } from './act-and-tell';

export default function SceneSheet() {
  const [title, setTitle] = useState('');
  const [goal, setGoal] = useState('');
  return (
    <Sheet
      title="The next scene"
      footer={
        <button class="button primary" onClick={() => void actAndTell(beginScene, { title, goal })}>
          Begin scene
        </button>
      }
    >
      <TextField label="Title" placeholder="Optional" value={title} onChange={setTitle} />
      <TextField label="Goal" placeholder="Optional" value={goal} onChange={setGoal} />
    </Sheet>
  );
}
