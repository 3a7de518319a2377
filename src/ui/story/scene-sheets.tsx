import type { ComponentChildren } from 'preact';
import { MOST_SCENE_TEXT_LENGTH } from '../../engine/solo/limits';
import { ENDINGS, nameScene, type ScenePlan } from '../../engine/solo/scenes';
import { sceneHeading } from '../../engine/solo/story';
import { Choice } from '../kit/choice';
import { TextField } from '../kit/fields';
import { FormSheet } from '../kit/form-sheet';
import { campaign } from '../state/campaign';
import { useCampaignDraft } from '../state/drafts';
import { actAndTell } from './act-and-tell';

export interface SceneSheetProps {
  closes?: ScenePlan['closes'];
}

interface Props extends SceneSheetProps {
  /** What the game does as a scene ends, such as a checklist. */
  children?: ComponentChildren;
  /** Plays an action that calls `endScene`, and closes the sheet if that worked. */
  end: (plan: ScenePlan) => Promise<unknown>;
}

const OPTIONAL = { placeholder: 'Optional', maxLength: MOST_SCENE_TEXT_LENGTH };

export default function SceneSheet({ children, end, closes = 'scene' }: Props) {
  const { scene, act, number } = campaign().state.story;
  const draft = useCampaignDraft('next-scene', { title: '', goal: '', closes });
  const labels = { scene: 'Just the scene', act: `Act ${act}`, story: `Story ${number}` };

  async function begin() {
    await end(draft.value);
    return campaign().state.story.scene.number > scene.number;
  }

  return (
    <FormSheet
      title={`${sceneHeading(scene)} ends`}
      draft={draft}
      action={{ label: `Begin scene ${scene.number + 1}`, run: begin }}
    >
      {scene.goal && <p class="muted">Its goal: {scene.goal}</p>}
      {children}
      <Choice
        label="What ends here"
        options={ENDINGS.map((value) => ({ value, label: labels[value] }))}
        {...draft.field('closes')}
      />
      <h3>The next scene</h3>
      <TextField label="Title" {...OPTIONAL} {...draft.field('title')} />
      <TextField label="Goal" {...OPTIONAL} {...draft.field('goal')} />
    </FormSheet>
  );
}

export function NameSceneSheet() {
  const { scene, act, number } = campaign().state.story;
  const draft = useCampaignDraft(`scene.${scene.number}`, { title: scene.title, goal: scene.goal });
  return (
    <FormSheet
      title={`Story ${number}, act ${act}, scene ${scene.number}`}
      draft={draft}
      action={{ label: 'Save', run: () => actAndTell(nameScene, draft.value) }}
    >
      <TextField label="Title" maxLength={MOST_SCENE_TEXT_LENGTH} {...draft.field('title')} />
      <TextField label="Goal" maxLength={MOST_SCENE_TEXT_LENGTH} {...draft.field('goal')} />
    </FormSheet>
  );
}
