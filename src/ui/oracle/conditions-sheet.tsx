import { useState } from 'preact/hooks';
import type { Condition } from '../../rules/solo/conditions';
import { MOST_QUESTION_LENGTH } from '../../rules/solo/oracle';
import { chainOf, dropCondition, settleByQuestion, wordCondition } from '../../rules/solo/settle';
import { act } from '../app/act';
import { campaign } from '../app/campaign';
import { closeSheet, openSheet, closeAllSheets } from '../app/sheets';
import { TextField } from '../components/fields';
import { Sheet } from '../components/sheet';
import { settleByCheck } from '../situation/settling';
import { Likelihood } from './likelihood';
import { withWordings } from './question';

function ConditionSheet({ condition }: { condition: Condition }) {
  const { id, links } = condition;
  const [wording, setWording] = useState(links.at(-1)?.wording ?? '');
  const [likelihood, setLikelihood] = useState(0);

  async function settle() {
    const form = withWordings({ id, question: wording, likelihood });
    if (await act(settleByQuestion, form)) closeAllSheets();
  }

  async function settleWithCheck() {
    const reworded = wording.trim() && wording.trim() !== links.at(-1)?.wording;
    if (!reworded || (await act(wordCondition, { id, wording }))) await settleByCheck(id);
  }

  return (
    <Sheet
      title="An open condition"
      footer={
        <button class="button primary" onClick={() => void settle()}>
          Settle by a question
        </button>
      }
    >
      <p>{chainOf(condition).join(' → ')}</p>
      <TextField
        label="The condition"
        placeholder={links.at(-1)?.answer.startsWith('No') ? 'Unless…' : 'Perhaps…'}
        maxLength={MOST_QUESTION_LENGTH}
        value={wording}
        onChange={setWording}
      />
      <div class="chips">
        <button class="chip" onClick={() => void settleWithCheck()}>
          Settle by a check
        </button>
        <button
          class="chip"
          onClick={() =>
            void act(wordCondition, { id, wording }).then((done) => done && closeSheet())
          }
        >
          Keep for later
        </button>
        <button
          class="chip"
          onClick={() => void act(dropCondition, { id }).then((done) => done && closeSheet())}
        >
          Let it go
        </button>
      </div>
      <Likelihood value={likelihood} onChange={setLikelihood} />
    </Sheet>
  );
}

export default function ConditionsSheet() {
  const { conditions } = campaign().state.story;
  return (
    <Sheet title="Open conditions">
      {conditions.length === 0 && <p class="muted">None are open.</p>}
      {conditions.toReversed().map((condition) => (
        <button
          key={condition.id}
          class="button list-button"
          onClick={() => openSheet(<ConditionSheet condition={condition} />)}
        >
          {chainOf(condition).join(' → ')}
        </button>
      ))}
    </Sheet>
  );
}
