import type { Result } from '../../../../engine/entry';
import { makeMove } from '../../../../engine/party/moves';
import { settling } from '../../../../engine/solo/settle-by-move';
import type { Lens } from '../../../../engine/solo/situation-charts';
import { announce } from '../../../../ui/kit/notices';
import { ResultView } from '../../../../ui/kit/result/result';
import { spoken } from '../../../../ui/kit/result/spoken';
import { openSheet } from '../../../../ui/kit/sheets';
import { NoteOffer } from '../../../../ui/notes/note-offer';
import { MoveOdds } from '../../../../ui/odds/move-odds';
import { loadSituationCharts } from '../../../../ui/situation/charts';
import { conditionToSettle } from '../../../../ui/situation/settling';
import { favor, lens, SituationScreen, type Checks } from '../../../../ui/situation/situation-tab';
import { shownOn } from '../../../../ui/state/campaign';
import { actInParty, partyOf } from '../../../../ui/state/party';
import type { CheckMove } from '../../rules/checks/check-move';
import { OUTCOMES } from '../../rules/checks/tell';
import { abs12 } from '../../rules/game';
import type { Abs12 } from '../../rules/sheet';
import { checkMove, checkSetUp } from './check-form';
import { CheckRow } from './check-row';
import { CheckSheet } from './check-sheet';
import './checks.css';

async function makeCheck(move: CheckMove): Promise<void> {
  const condition = conditionToSettle();
  const rule = condition ? settling(makeMove<Abs12>, condition.id) : makeMove<Abs12>;
  const action = loadSituationCharts().then((situation) => ({ move, content: { situation } }));
  const entries = await actInParty(abs12, rule, action, { stage: 'situation' });
  // The adjective alone doesn't say whether it worked.
  if (entries)
    announce(entries.flatMap((each) => [spoken(each), ...(each.lines ?? [])]).join('. '));
}

/** The outcome and the adjective side by side. In a fight the outcome stands alone. */
function CheckResult({ result, lens }: { result: Result<'check'>; lens: Lens }) {
  if (!result.data) return null;
  const { outcome, reading } = result.data;
  const { name } = OUTCOMES[outcome];
  const prompt = reading?.prompts[lens];
  // Out of a fight it was told by its adjective and meaning, with the outcome as its first line.
  const words =
    result.meaning === undefined
      ? { meaning: reading && `${reading.adjective}. ${prompt}` }
      : { meaning: prompt, flourish: name, lines: result.lines?.slice(1) };
  return (
    <div class="check-result">
      <ResultView result={{ ...result, ...words }} offers={<NoteOffer />} />
    </div>
  );
}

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
