import { Lightbulb, Scale } from 'lucide-preact';
import type { Result } from '../../engine/entry';
import { answerAt } from '../../engine/solo/answers';
import { attempt } from '../kit/notices';
import type { Kinds, Offer } from '../kit/result/kind';
import { campaign } from '../state/campaign';
import { currentGame } from '../state/games';
import { DRAW_FACT, SETTLE } from '../state/oracle-actions';
import { putQuestion } from './question';

/** The condition that an answer left, for as long as it is open. */
export const conditionOf = ({ data }: Result<'oracle'>) =>
  campaign().state.story.conditions.find(({ id }) => id === data?.condition);

const factAbout = (about: string): Offer => ({
  label: DRAW_FACT.label,
  Icon: Lightbulb,
  run: () => DRAW_FACT.run({ about }),
});

function answerOffers(result: Result<'oracle'>) {
  const id = conditionOf(result)?.id;
  if (!id)
    return [result.data && answerAt(result.data.total).twist && factAbout(`${result.headline}…`)];
  return [
    { label: SETTLE.label, Icon: Scale, run: () => putQuestion(SETTLE, { id }) },
    currentGame().rules &&
      campaign().state.game !== null && {
        label: 'By a check',
        run: () => attempt(async () => (await import('../situation/settling')).settleByCheck(id)),
      },
  ];
}

/** The rows of the table of kinds that are in the first load. */
export const ORACLE_KINDS: Kinds = {
  oracle: { offers: answerOffers },
  fact: { offers: ({ prompt }) => (prompt ? [factAbout(prompt)] : []) },
};
