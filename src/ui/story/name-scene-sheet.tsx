import { MOST_SCENE_TEXT_LENGTH } from '../../rules/solo/limits';
import { nameScene } from '../../rules/solo/scenes';
import { campaign } from '../app/campaign';
import { useCampaignDraft } from '../app/drafts';
import { TextField } from '../components/fields';
import { FormSheet } from '../components/form-sheet';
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
