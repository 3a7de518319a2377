import { useState } from 'preact/hooks';
import { nameScene } from '../../rules/solo/scenes';
import { campaign } from '../app/campaign';
import { TextField } from '../components/fields';
import { Sheet } from '../components/sheet';
import { actAndTell } from './act-and-tell';

export function NameSceneSheet() {
  const { scene, act, number } = campaign().state.story;
  const [title, setTitle] = useState(scene.title);
  const [goal, setGoal] = useState(scene.goal);
  return (
    <Sheet
      title={`Story ${number}, act ${act}, scene ${scene.number}`}
      footer={
        <button class="button primary" onClick={() => void actAndTell(nameScene, { title, goal })}>
          Save
        </button>
      }
    >
      <TextField label="Title" value={title} onChange={setTitle} />
      <TextField label="Goal" value={goal} onChange={setGoal} />
    </Sheet>
  );
}
