import type { FactAction } from '../../engine/solo/facts';
import { ask, type Question } from '../../engine/solo/oracle';
import { act, type Action } from './act';
import { settings } from './settings';

// These are in the first load, so all that Ask doesn't need is loaded when it is run.

async function withWordings<Form extends Question>(form: Form): Promise<Form> {
  if (!settings.peek().variedWording) return form;
  const { varyWordings } = await import('../../engine/solo/wording');
  return { ...form, wordings: varyWordings((choices) => Math.floor(Math.random() * choices)) };
}

export const ASK: Action<Question> = {
  label: 'Ask',
  run: (question) => act(ask, withWordings(question)),
};

/** Asks whether the condition with this id is met. */
export const SETTLE: Action<Question & { id: string }> = {
  label: 'Settle it',
  run: (question) =>
    act<Question & { id: string }>(
      import('../../engine/solo/settle').then((rules) => rules.settleByQuestion),
      withWordings(question),
    ),
};

/** A fact about an answer is shown in its place. Any other is an inspiration. */
export const DRAW_FACT: Action<Pick<FactAction, 'answer'>> = {
  label: 'Draw a fact',
  run: ({ answer }) =>
    act<FactAction>(
      import('../../engine/solo/facts').then((rules) => rules.drawFact),
      import('./charts').then(async (load) => ({ charts: await load.loadFactCharts(), answer })),
    ),
};
