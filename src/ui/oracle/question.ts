import type { Rule } from '../../engine/rule';
import type { Question } from '../../engine/solo/oracle';
import { useReleasedDraft } from '../kit/released-draft';
import { act } from '../state/act';
import { campaign } from '../state/campaign';
import { useDraft } from '../state/drafts';
import { settings } from '../state/settings';
import { editOf, spend, type Edit } from '../state/unsaved-words';

const BLANK = { question: '', likelihood: 0, plot: false };

export async function withWordings<Form extends Question>(form: Form): Promise<Form> {
  if (!settings.peek().variedWording) return form;
  const { varyWordings } = await import('../../engine/solo/wording');
  return { ...form, wordings: varyWordings((choices) => Math.floor(Math.random() * choices)) };
}

const beingAsked = new Set<Edit>();

/** The question, its likelihood and Plot. An answer clears all three, and Undo gives them back. */
export function useQuestion() {
  const { id } = campaign();
  const form = `question.${id}`;
  const draft = useDraft(form, BLANK);
  useReleasedDraft('question', (question) => draft.set({ question }));

  /** Unlike a draft's `submit`, it lets blank questions queue, and keeps a likelihood for Undo. */
  async function put<Extra extends object>(
    rule: Rule<Question & Extra> | Promise<Rule<Question & Extra>>,
    extra: Extra,
  ): Promise<void> {
    const held = editOf(form);
    const edit = held.peek();
    if (edit && beingAsked.has(edit)) return;
    if (edit) beingAsked.add(edit);
    const asked = withWordings({ ...BLANK, ...edit?.now, ...extra });
    const [answer] = (await act<Question & Extra>(rule, asked)) ?? [];
    if (!edit) return;
    beingAsked.delete(edit);
    if (!answer) return;
    if (held.peek() === edit) held.value = null;
    spend(id, { position: answer.position, form, edit });
  }

  return { draft, isBlank: Object.keys(draft.changes).length === 0, put };
}
