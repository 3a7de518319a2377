import { MOST_SCENE_TEXT_LENGTH } from '../../engine/solo/limits';
import { nameScene } from '../../engine/solo/scenes';
import { TextField } from '../kit/fields';
import { FormSheet } from '../kit/form-sheet';
import { campaign } from '../state/campaign';
import { useCampaignDraft } from '../state/drafts';
import { actAndTell } from './act-and-tell';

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
