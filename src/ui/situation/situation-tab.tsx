import { FAVORS, type Favor } from '../../draw/favor';
import type { Check } from '../../rules/abs12/checks/check';
import { abs12 } from '../../rules/abs12/game';
import { drawSituation, type Situation } from '../../rules/abs12/situation';
import { LENSES, type Lens } from '../../rules/abs12/situation-charts';
import { act } from '../app/act';
import { announce } from '../app/notices';
import { among, remembered } from '../app/remembered';
import { settings } from '../app/settings';
import { openSheet } from '../app/sheets';
import { bound } from '../components/form-sheet';
import { checkMove, checkSetUp } from '../games/abs12/checks/check-form';
import { CheckResult } from '../games/abs12/checks/check-result';
import { CheckRow } from '../games/abs12/checks/check-row';
import { CheckSheet } from '../games/abs12/checks/check-sheet';
import { makeCheck } from '../games/abs12/checks/make-check';
import { MoveOdds } from '../odds/move-odds';
import { partyOf } from '../party/party-actions';
import { NoteOffer } from '../result/note-offer';
import { EmptyStage, ResultView, shownOn } from '../result/result';
import { Screen } from '../shell/screen';
import { loadSituationCharts } from './charts';
import { FavorChoice, LensChoice } from './choices';
import { Scale } from './scale';
import { conditionToSettle } from './settling';
import { SettlingBanner } from './settling-banner';
import { SituationHelp } from './situation-help';
import { SituationOdds } from './situation-odds';

const favor = remembered<Favor>('situation.favor', 'balanced', among(FAVORS));
const lens = remembered<Lens>('situation.lens', 'surroundings', among(LENSES));

function draw() {
  const chosen = { favor: favor.value, lens: lens.value };
  return act(
    drawSituation,
    loadSituationCharts().then((charts) => ({ ...chosen, charts })),
  );
}

function latest() {
  const isCheck = shownOn('situation')?.kind === 'check';
  return isCheck
    ? { check: shownOn<Check>('situation') }
    : { plain: shownOn<Situation>('situation') };
}

function lookThrough(chosen: Lens) {
  lens.value = chosen;
  const { check, plain } = latest();
  const prompts = check?.data?.reading?.prompts ?? plain?.data?.prompts;
  if (prompts) announce(prompts[chosen]);
}

function Latest() {
  const { check, plain } = latest();
  if (check) return <CheckResult result={check} lens={lens.value} />;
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

export default function SituationTab() {
  const setUp = checkSetUp(partyOf(abs12));
  const move = setUp && checkMove(setUp, favor.value);
  const condition = move && conditionToSettle();

  return (
    <Screen
      help={<SituationHelp />}
      top={condition && <SettlingBanner condition={condition} />}
      action={{
        label: 'Draw situation',
        run: move ? () => makeCheck({ ...move, lens: lens.value }) : draw,
        repeats: !move,
      }}
      options={
        <>
          <LensChoice value={lens.value} onChange={lookThrough} />
          <CheckRow setUp={setUp} onOpen={() => openSheet(<CheckSheet favor={favor} />)} />
          <FavorChoice {...bound(favor)} />
          {move && <MoveOdds rules={abs12} move={move} />}
          {!move && settings.value.showOdds && <SituationOdds favor={favor.value} />}
        </>
      }
    >
      {condition ? (
        <EmptyStage>If the check succeeds, the condition is met.</EmptyStage>
      ) : (
        <Latest />
      )}
    </Screen>
  );
}
