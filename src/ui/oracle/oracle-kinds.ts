import { Lightbulb, Scale, Sparkles } from 'lucide-preact';
import type { Result } from '../../engine/entry';
import { answerAt } from '../../engine/solo/answers';
import type { Answered } from '../../engine/world/parts';
import { attempt } from '../kit/notices';
import type { Kinds } from '../kit/result/kind';
import { campaign, partyBegun } from '../state/campaign';
import { currentGame } from '../state/games';
import { DRAW_FACT, SETTLE } from '../state/oracle-actions';
import { putQuestion } from './question';

export const BY_A_CHECK = 'By a check';

/** The answer that a result is, or that it was drawn for. */
export function answerIn(result?: Result): Answered | undefined {
  if (result?.kind === 'invention' || result?.kind === 'fact') return result.data?.answer;
  if (result?.kind !== 'oracle' || !result.data) return undefined;
  const { total, condition, link } = result.data;
  return { question: result.prompt, total, condition, link };
}

/** The condition that an answer left, for as long as it is open. */
export const conditionOf = (answer?: Answered) =>
  campaign().state.story.conditions.find(({ id }) => id === answer?.condition);

/** Where an answer leads. What has been drawn for it leads there too, but not to more of itself. */
export function answerOffers(result: Result) {
  const answer = answerIn(result);
  if (!answer) return [];
  const { leadsTo, twist } = answerAt(answer.total);
  const { id, links } = conditionOf(answer) ?? {};
  const unworded = links?.length === (answer.link ?? 0) + 1 && !links.at(-1)?.wording;
  return [
    result.kind !== 'invention' &&
      (leadsTo !== 'condition' || unworded) && {
        label: `Draw a ${leadsTo}`,
        Icon: Sparkles,
        run: () => attempt(async () => (await import('../state/world-actions')).followUp(answer)),
      },
    twist && { label: DRAW_FACT.label, Icon: Lightbulb, run: () => DRAW_FACT.run({ answer }) },
    !!id && { label: SETTLE.label, Icon: Scale, run: () => putQuestion(SETTLE, { id }) },
    !!id &&
      currentGame().rules &&
      partyBegun.value && {
        label: BY_A_CHECK,
        run: () =>
          attempt(async () => (await import('../situation/settling')).settleByCheck(id, true)),
      },
  ];
}

/** The rows of the table of kinds that are in the first load. */
export const ORACLE_KINDS: Kinds = { oracle: { offers: answerOffers } };
