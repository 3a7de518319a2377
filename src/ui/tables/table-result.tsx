import { useLayoutEffect, useRef } from 'preact/hooks';
import { StagedResult } from '../stage/staged-result';
import { shownOn } from '../state/campaign';

export const lastTableDraw = () => shownOn('tables', 'table');

/** The latest draw. Above the list its height is fixed, so that nothing shifts under the thumb. */
export function TableResult({ of }: { of?: string }) {
  const result = lastTableDraw();
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // On a table's page it scrolls with the rows, so a new draw brings it back.
    box.current?.closest('.stage')?.scrollTo(0, 0);
    box.current?.scrollTo(0, 0);
  }, [result?.id]);
  if (of && result?.data?.table !== of) return null;
  return (
    <section ref={box} class="table-result" tabIndex={0} aria-label="Latest draw">
      {result ? (
        <StagedResult result={result} compact />
      ) : (
        <p class="muted">Tap a table to draw on it, or import your own.</p>
      )}
    </section>
  );
}
