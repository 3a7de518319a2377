import { NO_UNLESS } from '../../engine/solo/answers';
import type { Condition } from '../../engine/solo/conditions';
import type { Question } from '../../engine/solo/oracle';
import { useReleasedDraft } from '../kit/released-draft';
import type { Action } from '../state/act';
import { campaignId } from '../state/campaign';
import { useDraft } from '../state/drafts';
import { editOf, questionForm, spend, type Edit } from '../state/unsaved-words';

const BLANK = { question: '', likelihood: 0, plot: false };

const beingAsked = new Set<Edit>();

/** The question, its likelihood and Plot. An answer clears all three, and Undo gives them back. */
export function useQuestion() {
  const draft = useDraft(questionForm(campaignId.value), BLANK);
  // The first screen leaves its words in the same place, as it knows no campaign.
  useReleasedDraft('question', (question) => draft.set({ question }));
  return draft;
}

export const isQuestionBlank = (): boolean => !editOf(questionForm(campaignId.value)).value;

/** Takes in what was typed and chosen before the app had started. */
export function beginQuestion(question: string, likelihood = 0): void {
  if (!question && !likelihood) return;
  editOf(questionForm(campaignId.value)).value = {
    was: { ...(question && { question: '' }), ...(likelihood && { likelihood: 0 }) },
    now: { ...(question && { question }), ...(likelihood && { likelihood }) },
  };
}

/** Unlike a draft's `submit`, it lets blank questions queue, and keeps a likelihood for Undo. */
export async function putQuestion<Extra extends object>(
  action: Action<Question & Extra>,
  extra: Extra,
): Promise<void> {
  const id = campaignId.value;
  const form = questionForm(id);
  const held = editOf(form);
  const edit = held.peek();
  if (edit && beingAsked.has(edit)) return;
  if (edit) beingAsked.add(edit);
  const [answer] = (await action.run({ ...BLANK, ...edit?.now, ...extra })) ?? [];
  if (!edit) return;
  beingAsked.delete(edit);
  if (!answer) return;
  if (held.peek() === edit) held.value = null;
  spend(id, { position: answer.position, form, edit });
}

/** How the wording of a condition's last link might begin. */
export const wordingHint = ({ links }: Condition): string =>
  links.at(-1)?.answer === NO_UNLESS ? 'Unless…' : 'Perhaps…';
