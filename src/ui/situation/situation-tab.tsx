import type { ComponentChildren } from 'preact';
import { rollFavored, type Favor } from '../../draw/favor';
import { knowledgeOf } from '../../draw/knowledge';
import { countOdds } from '../../draw/odds';
import { goodDrawLabel, situationTone, type Situation } from '../../engine/solo/situation';
import type { Lens } from '../../engine/solo/situation-charts';
import { bound } from '../kit/form-sheet';
import { announce } from '../kit/notices';
import { EmptyStage } from '../kit/result/result';
import { ChanceBar } from '../odds/chance-bar';
import { Screen, type MainAction } from '../screen/screen';
import { StagedResult } from '../stage/staged-result';
import { DRAW_SITUATION } from '../state/actions';
import { campaign, shownOn } from '../state/campaign';
import { situationCharts } from '../state/charts';
import { settings } from '../state/settings';
import { favor, FavorChoice, lens, LensChoice } from './choices';
import { conditionToSettle, SettlingBanner } from './settling';
import { SituationHelp } from './situation-help';
import { SituationSubTabs } from './sub-tabs';

/** The chance, from the cards left, that a plain situation is a good one. */
function SituationOdds({ favor }: { favor: Favor }) {
  const { state, options } = campaign();
  const odds = countOdds(knowledgeOf(state.sources, options), (draw) =>
    situationTone(rollFavored(draw, favor, 'situation').value),
  );
  if (!odds) return null;
  const chance = odds.chances.get('good') ?? 0;
  return (
    <p class="move-odds">
      <span>{goodDrawLabel(situationCharts().adjectives)}</span>
      <ChanceBar chance={chance} exact={odds.exact} />
    </p>
  );
}

const draw = () => DRAW_SITUATION.run({ favor: favor.value, lens: lens.value });

/** A game's checks, which this tab makes in place of a plain draw once one is set up. */
export interface Checks {
  /** The way to set one up. */
  row: ComponentChildren;
  ready?: { run: MainAction['run']; odds: ComponentChildren };
  /** The latest result's words under each lens, if it is a check. */
  prompts?: Situation['prompts'];
}

export function SituationScreen({ checks }: { checks?: Checks }) {
  const { row, ready } = checks ?? {};
  const result = shownOn('situation');
  const condition = ready && conditionToSettle();

  function lookThrough(chosen: Lens) {
    lens.value = chosen;
    const prompts = checks?.prompts ?? shownOn('situation', 'situation')?.data?.prompts;
    if (prompts) announce(prompts[chosen]);
  }

  return (
    <Screen
      help={<SituationHelp withChecks={!!checks} />}
      top={condition && <SettlingBanner condition={condition} />}
      action={{
        label: DRAW_SITUATION.label,
        run: ready?.run ?? draw,
        repeats: !ready,
        draws: true,
      }}
      options={
        <>
          <LensChoice value={lens.value} onChange={lookThrough} />
          {row}
          <FavorChoice {...bound(favor)} />
          {ready ? ready.odds : settings.value.showOdds && <SituationOdds favor={favor.value} />}
          <SituationSubTabs current="#/situation" />
        </>
      }
    >
      {condition ? (
        <EmptyStage>If the check succeeds, the condition is met.</EmptyStage>
      ) : result ? (
        <StagedResult result={result} />
      ) : (
        <EmptyStage>About to act? Draw to see how things stand.</EmptyStage>
      )}
    </Screen>
  );
}

export default function SituationTab() {
  return <SituationScreen />;
}
