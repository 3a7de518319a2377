import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { entriesBefore } from '../../storage/journal';
import { campaign } from '../app/campaign';
import { useLive } from '../app/live';
import { EntryView } from './entry-view';
import './journal.css';

const PAGE = 60;

export function EntryList() {
  const { id } = campaign();
  const [limit, setLimit] = useState(PAGE);
  const entries = useLive(() => entriesBefore(id, Infinity, limit), [id, limit]);
  const end = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => end.current?.scrollIntoView({ block: 'end' }), [entries?.at(-1)?.id]);

  return (
    <div class="stack entries">
      {entries?.length === 0 && (
        <p class="muted entry-aside">Every draw lands here. Write what it means in between.</p>
      )}
      {entries?.length === limit && (
        <button class="button" onClick={() => setLimit(limit + PAGE)}>
          Show earlier
        </button>
      )}
      {entries?.map((entry) => (
        <EntryView key={entry.id} entry={entry} />
      ))}
      <div ref={end} />
    </div>
  );
}
