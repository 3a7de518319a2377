import { useEffect, useState } from 'preact/hooks';
import { count } from '../../rules/words';
import type { Row } from '../../storage/journal-page';
import { searchJournal, type Search } from '../../storage/journal-search';
import { campaign } from '../app/campaign';
import { attempt } from '../app/notices';
import { EntryView } from './entry-view';

const MOST_MATCHES = 100;

/** Give it a new `key` for each search, so that it starts again from the newest. */
export function Matches({ search, onPick }: { search: Search; onPick: (row: Row) => void }) {
  const { id, revision } = campaign();
  /** The position that each page turned to ends before. */
  const [turned, setTurned] = useState<number[]>([]);
  const [found, setFound] = useState<{ rows: Row[]; done?: boolean }>({ rows: [] });

  useEffect(() => {
    let wanted = true;
    const rows: Row[] = [];
    void attempt(async () => {
      for await (const matches of searchJournal(id, search, turned.at(-1))) {
        if (!wanted) return;
        if (rows.push(...matches) > MOST_MATCHES) break;
        if (matches.length > 0) setFound({ rows: [...rows] });
      }
      if (wanted) setFound({ rows, done: true });
    }, 'The search failed.');
    return () => void (wanted = false);
  }, [id, revision, turned]);

  function turnTo(pages: number[]) {
    setFound({ rows: [] });
    setTurned(pages);
  }

  const shown = found.rows.slice(0, MOST_MATCHES);
  const last = found.rows.length > MOST_MATCHES && shown.at(-1);
  const tally = shown.length > 0 ? `${count(shown.length, 'result')}, newest first` : '';
  return (
    <div class="entries matches">
      <small class="entry-aside" role="status">
        {found.done ? tally || 'Nothing found' : 'Searching…'}
      </small>
      {turned.length > 0 && (
        <button class="button" onClick={() => turnTo(turned.slice(0, -1))}>
          Newer results
        </button>
      )}
      {shown.map((row) => (
        <EntryView
          key={row.entry.id}
          entry={row.entry}
          inFull={search.text !== ''}
          tapLabel="Show in its place"
          onTap={() => onPick(row)}
        />
      ))}
      {last && (
        <button class="button" onClick={() => turnTo([...turned, last.entry.position])}>
          Older results
        </button>
      )}
    </div>
  );
}
