import { rowFor } from '../../tables/table';
import { situationCharts } from '../state/charts';
import './situation.css';

const STEPS = Array.from({ length: 12 }, (_, index) => index + 1);

/** Where a situation lies between the worst and the best. */
export function Scale({ value }: { value: number }) {
  const { adjectives } = situationCharts();
  return (
    <div class="scale" role="img" aria-label={`${value} on a scale of 12`}>
      {STEPS.map((step) => (
        <span
          key={step}
          class={step === value ? 'marker' : undefined}
          style={{ '--toward-good': `${((step - 1) / 11) * 100}%` }}
        >
          {step === value && step}
        </span>
      ))}
      <small>{rowFor(adjectives, 1)?.text}</small>
      <small>{rowFor(adjectives, 12)?.text}</small>
    </div>
  );
}
