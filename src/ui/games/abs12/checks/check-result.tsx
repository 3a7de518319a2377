import type { Result } from '../../../../campaign/entry';
import type { Check } from '../../../../rules/abs12/checks/check';
import { OUTCOMES } from '../../../../rules/abs12/checks/tell';
import type { Lens } from '../../../../rules/abs12/situation-charts';
import { NoteOffer } from '../../../result/note-offer';
import { ResultView } from '../../../result/result';
import './checks.css';

/** The outcome and the adjective side by side. In a fight the outcome stands alone. */
export function CheckResult({ result, lens }: { result: Result<Check>; lens: Lens }) {
  if (!result.data) return null;
  const { outcome, reading } = result.data;
  const { name } = OUTCOMES[outcome];
  const lines = result.lines?.filter((line) => line !== name);
  const prompt = reading?.prompts[lens];
  const words =
    result.headline === name
      ? { meaning: reading && `${reading.adjective}. ${prompt}` }
      : { meaning: prompt, flourish: name };
  return (
    <div class="check-result">
      <ResultView result={{ ...result, ...words, lines }} offers={<NoteOffer />} />
    </div>
  );
}
