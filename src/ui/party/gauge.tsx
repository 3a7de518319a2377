import type { Gauge } from '../../engine/party/game';

const MOST_PIPS = 6;

/** Pips while they can be counted at a glance, and a bar with figures after that. */
export function GaugeView({ gauge: { name, value, max } }: { gauge: Gauge }) {
  return (
    <span class="gauge" role="img" aria-label={`${name} ${value} of ${max}`} data-gauge={value}>
      {max <= MOST_PIPS ? (
        Array.from({ length: max }, (_, pip) => <i key={pip} class={pip < value ? 'full' : ''} />)
      ) : (
        <>
          <span class="gauge-bar" style={{ '--share': `${(100 * Math.max(0, value)) / max}%` }} />
          {value}/{max}
        </>
      )}
    </span>
  );
}
