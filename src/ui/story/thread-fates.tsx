import { clockText, openIn, type ListItem } from '../../engine/lists';
import {
  advancedClock,
  THREAD_FATES,
  type ThreadFate,
  type ThreadFates,
} from '../../engine/solo/thread-fates';
import { Choice } from '../kit/choice';
import { ClockPie } from '../lists/items';
import './thread-fates.css';

const LABELS: Record<ThreadFate, string> = {
  open: 'Still open',
  advanced: 'Advanced',
  closed: 'Closed',
};

interface Editing<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

function ThreadRow({ thread, value, onChange }: { thread: ListItem } & Editing<ThreadFate>) {
  const advanced = advancedClock(thread);
  const fates = THREAD_FATES.filter((fate) => fate !== 'advanced' || advanced);
  const fate = fates.includes(value) ? value : 'open';
  const clock = fate === 'advanced' ? advanced : thread.clock;
  return (
    <div class="thread-fate" data-fate={fate}>
      <p>
        <b dir="auto">{thread.name}</b>
        {clock && (
          <>
            <small aria-hidden="true">{clockText(clock)}</small>
            <ClockPie clock={clock} />
          </>
        )}
      </p>
      <Choice
        label={thread.name}
        options={fates.map((each) => ({ value: each, label: LABELS[each] }))}
        value={fate}
        onChange={onChange}
      />
    </div>
  );
}

/** Asks what became of each open thread. Left alone, they are all still open. */
export function ThreadFatesField({
  items,
  value,
  onChange,
}: { items: readonly ListItem[] } & Editing<ThreadFates>) {
  const threads = openIn('threads', items);
  if (threads.length === 0) return null;
  return (
    <>
      <h3>What became of the threads?</h3>
      {threads.map((thread) => (
        <ThreadRow
          key={thread.id}
          thread={thread}
          value={value[thread.id] ?? 'open'}
          onChange={(fate) => onChange({ ...value, [thread.id]: fate })}
        />
      ))}
    </>
  );
}
