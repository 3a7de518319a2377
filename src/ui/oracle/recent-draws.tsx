import { useEffect, useState } from 'preact/hooks';
import { isNote, isShown, type Result } from '../../engine/entry';
import { latestOfKind } from '../../storage/journal';

const MOST_SHOWN = 5;

/** The draws before the one on the stage, the latest first. They are the journal's, so undo takes them back. */
export function RecentDraws({ before }: { before: Result }) {
  const [latest, setLatest] = useState<Result[]>([]);
  useEffect(() => {
    let current = true;
    void latestOfKind(before.campaign, 'draw', MOST_SHOWN + 1).then(
      (entries) =>
        current && setLatest(entries.flatMap((it) => (isShown(it) && !isNote(it) ? it : []))),
      // The journal says so when it can't be read. Here the result is what matters.
      () => {},
    );
    return () => void (current = false);
  }, [before.id]);

  const earlier = latest.filter(({ position }) => position < before.position).slice(0, MOST_SHOWN);
  return (
    <div class="recent-draws">
      {earlier.length > 0 && (
        <>
          <small aria-hidden="true">Before it</small>
          <ol aria-label="Before it">
            {earlier.map(({ id, headline, prompt }) => (
              <li key={id}>
                <b>{headline}</b> <small>{prompt}</small>
              </li>
            ))}
          </ol>
        </>
      )}
    </div>
  );
}
