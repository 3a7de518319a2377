import { makeMove } from '../../../../engine/party/moves';
import { settling } from '../../../../engine/solo/settle-by-move';
import { announce } from '../../../../ui/kit/notices';
import { spoken } from '../../../../ui/kit/result/spoken';
import { loadSituationCharts } from '../../../../ui/situation/charts';
import { conditionToSettle } from '../../../../ui/situation/settling';
import { actInParty } from '../../../../ui/state/party';
import type { CheckMove } from '../../rules/checks/check-move';
import { abs12 } from '../../rules/game';
import type { Abs12 } from '../../rules/sheet';

export async function makeCheck(move: CheckMove): Promise<void> {
  const condition = conditionToSettle();
  const rule = condition ? settling(makeMove<Abs12>, condition.id) : makeMove<Abs12>;
  const action = loadSituationCharts().then((situation) => ({ move, content: { situation } }));
  const entries = await actInParty(abs12, rule, action, { stage: 'situation' });
  // The adjective alone doesn't say whether it worked.
  if (entries)
    announce(entries.flatMap((each) => [spoken(each), ...(each.lines ?? [])]).join('. '));
}
