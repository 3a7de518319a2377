import type { CheckMove } from '../../../../rules/abs12/checks/check-move';
import { abs12 } from '../../../../rules/abs12/game';
import type { Abs12 } from '../../../../rules/abs12/sheet';
import { makeMove } from '../../../../rules/party/fight';
import { settling } from '../../../../rules/solo/settle-by-move';
import { announce } from '../../../app/notices';
import { actInParty } from '../../../party/party-actions';
import { spoken } from '../../../result/spoken';
import { loadSituationCharts } from '../../../situation/charts';
import { conditionToSettle } from '../../../situation/settling';

export async function makeCheck(move: CheckMove): Promise<void> {
  const condition = conditionToSettle();
  const rule = condition ? settling(makeMove<Abs12>, condition.id) : makeMove<Abs12>;
  const action = loadSituationCharts().then((situation) => ({ move, content: { situation } }));
  const entries = await actInParty(abs12, rule, action, { stage: 'situation' });
  // The adjective alone doesn't say whether it worked.
  if (entries)
    announce(entries.flatMap((each) => [spoken(each), ...(each.lines ?? [])]).join('. '));
}
