import { batch, signal } from '@preact/signals';
import type { Rule } from '../../rules/play';
import type { Question } from '../../rules/solo/oracle';
import { act } from '../app/act';
import { remembered } from '../app/remembered';
import { settings } from '../app/settings';

export const question = remembered('question', '');
export const likelihood = signal(0);
export const plot = signal(false);

function fill(form: Question) {
  batch(() => {
    question.value = form.question;
    likelihood.value = form.likelihood;
    plot.value = !!form.plot;
  });
}

export async function withWordings<Form extends Question>(form: Form): Promise<Form> {
  if (!settings.peek().variedWording) return form;
  const { varyWordings } = await import('../../rules/solo/wording');
  return { ...form, wordings: varyWordings((choices) => Math.floor(Math.random() * choices)) };
}

/** Puts the form to the oracle. It clears at once, for the next tap, and comes back on a failure. */
export async function putQuestion<Extra extends object>(
  rule: Rule<Question & Extra> | Promise<Rule<Question & Extra>>,
  extra: Extra,
): Promise<void> {
  const form = { question: question.peek(), likelihood: likelihood.peek(), plot: plot.peek() };
  fill({ question: '', likelihood: 0 });
  const answered = await act<Question & Extra>(rule, withWordings({ ...form, ...extra }));
  if (!answered && !question.peek()) fill(form);
}
