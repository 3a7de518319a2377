import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { ENDINGS, endScene, type ScenePlan } from '../../rules/solo/scenes';
import { sceneHeading } from '../../rules/solo/story';
import { campaign } from '../app/campaign';
import { Choice } from '../components/choice';
import { TextField } from '../components/fields';
import { Sheet } from '../components/sheet';
import { actAndTell } from './act-and-tell';

export interface SceneSheetProps {
  closes?: ScenePlan['closes'];
}

interface Props extends SceneSheetProps {
  /** What the game does as a scene ends, such as a checklist. */
  children?: ComponentChildren;
  /** Plays an action that calls `endScene`, and closes the sheet if that worked. */
  end?: (plan: ScenePlan) => unknown;
}

export default function SceneSheet({ children, end, closes: first = 'scene' }: Props) {
  const { scene, act, number } = campaign().state.story;
  const [title, setTitle] = useState('');
  const [goal, setGoal] = useState('');
  const [closes, setCloses] = useState(first);
  const labels = { scene: 'Just the scene', act: `Act ${act}`, story: `Story ${number}` };
  const begin = end ?? ((plan: ScenePlan) => actAndTell(endScene, plan));

  return (
    <Sheet
      title={`${sceneHeading(scene)} ends`}
      footer={
        <button class="button primary" onClick={() => begin({ title, goal, closes })}>
          Begin scene {scene.number + 1}
        </button>
      }
    >
      {scene.goal && <p class="muted">Its goal: {scene.goal}</p>}
      {children}
      <Choice
        label="What ends here"
        options={ENDINGS.map((value) => ({ value, label: labels[value] }))}
        value={closes}
        onChange={setCloses}
      />
      <h3>The next scene</h3>
      <TextField label="Title" placeholder="Optional" value={title} onChange={setTitle} />
      <TextField label="Goal" placeholder="Optional" value={goal} onChange={setGoal} />
    </Sheet>
  );
}
