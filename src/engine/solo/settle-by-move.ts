import type { PartyRule } from '../party/game';
import type { Shapes } from '../party/party';
import { refuse } from '../refusal';
import type { Report } from '../rule';
import { concludeCondition, findCondition } from './settle';

function successIn({ data }: Report): boolean | undefined {
  const success = data instanceof Object && 'success' in data ? data.success : undefined;
  return typeof success === 'boolean' ? success : undefined;
}

/**
 * Makes any game's move settle a condition too, in the same entry and undo step. The first result
 * that it shows with `data.success` decides: the condition is met on a success.
 */
export function settling<S extends Shapes, Action>(
  rule: PartyRule<S, Action>,
  conditionId: string,
): PartyRule<S, Action> {
  return (play, action) => {
    findCondition(play, conditionId);
    let settled = false;

    function show(report: Report) {
      const met = settled ? undefined : successIn(report);
      if (met === undefined) return play.show(report);
      settled = true;
      const end = concludeCondition({ ...play, game: play.party }, conditionId, met);
      play.show({
        ...report,
        lines: [...(report.lines ?? []), end.lines.join(' → '), end.meaning],
        changes: [...(report.changes ?? []), ...end.changes],
      });
    }

    rule({ ...play, show }, action);
    if (!settled) refuse('Only something that can fail can settle a condition.');
  };
}
