import type { Result } from '../../../../engine/entry';
import type { Lens } from '../../../../engine/solo/situation-charts';
import { ResultView } from '../../../../ui/kit/result/result';
import { NoteOffer } from '../../../../ui/notes/note-offer';
import { OUTCOMES } from '../../rules/checks/tell';
import './checks.css';

/** The outcome and the adjective side by side. In a fight the outcome stands alone. */
export function CheckResult({ result, lens }: { result: Result<'check'>; lens: Lens }) {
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
