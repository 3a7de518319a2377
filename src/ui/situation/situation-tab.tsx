import type { Favor } from '../../draw/favor';
import { drawSituation, type Situation } from '../../rules/abs12/situation';
import type { Lens } from '../../rules/abs12/situation-charts';
import { act } from '../app/act';
import { announce } from '../app/notices';
import { remembered } from '../app/remembered';
import { NoteOffer } from '../result/note-offer';
import { EmptyStage, ResultView, shownOn } from '../result/result';
import { Screen } from '../shell/screen';
import { loadSituationCharts } from './charts';
import { FavorChoice, LensChoice } from './choices';
import { Scale } from './scale';
import { SituationHelp } from './situation-help';

const favor = remembered<Favor>('situation.favor', 'balanced');
const lens = remembered<Lens>('situation.lens', 'surroundings');

function draw() {
  const chosen = { favor: favor.value, lens: lens.value };
  return act(
    drawSituation,
    loadSituationCharts().then((charts) => ({ ...chosen, charts })),
  );
}

export default function SituationTab() {
  const result = shownOn<Situation>('situation');

  function lookThrough(chosen: Lens) {
    lens.value = chosen;
    if (result?.data) announce(result.data.prompts[chosen]);
  }

  return (
    <Screen
      help={<SituationHelp />}
      action={{ label: 'Draw situation', run: draw }}
      options={
        <>
          <LensChoice value={lens.value} onChange={lookThrough} />
          <FavorChoice value={favor.value} onChange={(chosen) => (favor.value = chosen)} />
        </>
      }
    >
      {result?.data ? (
        <ResultView
          result={{ ...result, meaning: result.data.prompts[lens.value] }}
          offers={<NoteOffer />}
        >
          <Scale value={result.data.value} />
        </ResultView>
      ) : (
        <EmptyStage>About to act? Draw to see how things stand.</EmptyStage>
      )}
    </Screen>
  );
}
