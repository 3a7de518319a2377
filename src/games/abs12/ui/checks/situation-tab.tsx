import { openSheet } from '../../../../ui/kit/sheets';
import { MoveOdds } from '../../../../ui/odds/move-odds';
import { favor, lens, SituationScreen, type Checks } from '../../../../ui/situation/situation-tab';
import { shownOn } from '../../../../ui/state/campaign';
import { partyOf } from '../../../../ui/state/party';
import { abs12 } from '../../rules/game';
import { checkMove, checkSetUp } from './check-form';
import { CheckResult } from './check-result';
import { CheckRow } from './check-row';
import { CheckSheet } from './check-sheet';
import { makeCheck } from './make-check';

export default function Abs12SituationTab() {
  const setUp = checkSetUp(partyOf(abs12));
  const move = setUp && checkMove(setUp, favor.value);
  const shown = shownOn('situation');
  const checks: Checks = {
    row: <CheckRow setUp={setUp} onOpen={() => openSheet(<CheckSheet favor={favor} />)} />,
    ready: move && {
      run: () => makeCheck({ ...move, lens: lens.value }),
      odds: <MoveOdds rules={abs12} move={move} />,
    },
  };
  if (shown?.kind === 'check') {
    const view = <CheckResult result={shown} lens={lens.value} />;
    checks.latest = { view, prompts: shown.data?.reading?.prompts };
  }
  return <SituationScreen checks={checks} />;
}
