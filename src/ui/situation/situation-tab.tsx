import type { ComponentChildren } from 'preact';
import { FAVORS, type Favor } from '../../draw/favor';
import { drawSituation, type Situation } from '../../engine/solo/situation';
import { LENSES, type Lens } from '../../engine/solo/situation-charts';
import { bound } from '../kit/form-sheet';
import { announce } from '../kit/notices';
import { among, remembered } from '../kit/remembered';
import { EmptyStage, ResultView } from '../kit/result/result';
import { NoteOffer } from '../notes/note-offer';
import { Screen, type MainAction } from '../screen/screen';
import { act } from '../state/act';
import { shownOn } from '../state/campaign';
import { settings } from '../state/settings';
import { loadSituationCharts } from './charts';
import { FavorChoice, LensChoice } from './choices';
import { Scale } from './scale';
import { conditionToSettle } from './settling';
import { SettlingBanner } from './settling-banner';
import { SituationHelp } from './situation-help';
import { SituationOdds } from './situation-odds';

export const favor = remembered<Favor>('situation.favor', 'balanced', among(FAVORS));
export const lens = remembered<Lens>('situation.lens', 'surroundings', among(LENSES));

function draw() {
  const chosen = { favor: favor.value, lens: lens.value };
  return act(
    drawSituation,
    loadSituationCharts().then((charts) => ({ ...chosen, charts })),
  );
}

/** A game's checks, which this tab makes in place of a plain draw once one is set up. */
export interface Checks {
  /** The way to set one up. */
  row: ComponentChildren;
  ready?: { run: MainAction['run']; odds: ComponentChildren };
  /** The latest result, if it is a check, and its words under each lens. */
  latest?: { view: ComponentChildren; prompts?: Situation['prompts'] };
}

function Latest() {
  const plain = shownOn('situation', 'situation');
  if (!plain?.data) return <EmptyStage>About to act? Draw to see how things stand.</EmptyStage>;
  return (
    <ResultView
      result={{ ...plain, meaning: plain.data.prompts[lens.value] }}
      offers={<NoteOffer />}
    >
      <Scale value={plain.data.value} />
    </ResultView>
  );
}

export function SituationScreen({ checks }: { checks?: Checks }) {
  const { row, ready, latest } = checks ?? {};
  const condition = ready && conditionToSettle();

  function lookThrough(chosen: Lens) {
    lens.value = chosen;
    const prompts = (latest ?? shownOn('situation', 'situation')?.data)?.prompts;
    if (prompts) announce(prompts[chosen]);
  }

  return (
    <Screen
      help={<SituationHelp />}
      top={condition && <SettlingBanner condition={condition} />}
      action={{ label: 'Draw situation', run: ready?.run ?? draw, repeats: !ready }}
      options={
        <>
          <LensChoice value={lens.value} onChange={lookThrough} />
          {row}
          <FavorChoice {...bound(favor)} />
          {ready ? ready.odds : settings.value.showOdds && <SituationOdds favor={favor.value} />}
        </>
      }
    >
      {condition ? (
        <EmptyStage>If the check succeeds, the condition is met.</EmptyStage>
      ) : (
        (latest?.view ?? <Latest />)
      )}
    </Screen>
  );
}

export default function SituationTab() {
  return <SituationScreen />;
}
