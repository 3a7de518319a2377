import { effect, signal } from '@preact/signals';
import { Timer } from 'lucide-preact';
import { Select } from '../../../ui/kit/fields';
import { announce, notice } from '../../../ui/kit/notices';
import { remembered } from '../../../ui/kit/remembered';

const MINUTES = [5, 6, 7, 8, 9, 10];

/** A time rather than a count, so that it runs on through a reload or a sleeping phone. */
const endsAt = remembered<number | null>('opigs.turn-ends', null, Number.isFinite);
const secondsLeft = signal(0);

effect(() => {
  const end = endsAt.value;
  if (end === null) return undefined;
  const tick = () => {
    secondsLeft.value = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    if (secondsLeft.peek() > 0) return;
    const text = 'Time is up: the telling passes on.';
    endsAt.value = null;
    notice.value = { text };
    announce(text);
  };
  tick();
  const timer = setInterval(tick, 1000);
  return () => clearInterval(timer);
});

/** OPIGS has no game master: narration goes round in turns of five to ten minutes. */
export function TurnTimer() {
  if (endsAt.value === null) {
    return (
      <Select
        label="Turn timer"
        options={[
          { value: 0, label: 'Start…' },
          ...MINUTES.map((value) => ({ value, label: `${value} minutes` })),
        ]}
        value={0}
        onChange={(minutes) => (endsAt.value = minutes ? Date.now() + minutes * 60_000 : null)}
      />
    );
  }
  const seconds = secondsLeft.value;
  return (
    <div class="row">
      <b role="timer" class="mixed">
        <Timer size={16} /> {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
      </b>
      <button class="chip" onClick={() => (endsAt.value = null)}>
        Stop the timer
      </button>
    </div>
  );
}
