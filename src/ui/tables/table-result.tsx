import { NoteOffer } from '../result/note-offer';
import { ResultView, shownOn } from '../result/result';

export const lastTableDraw = () => shownOn<{ table: string }>('tables');

/** The latest draw. Its height is fixed, so that the list never shifts under the thumb. */
export function TableResult({ of }: { of?: string }) {
  const result = lastTableDraw();
  if (of && result?.data?.table !== of) return null;
  return (
    <section class="table-result" tabIndex={0} aria-label="Latest draw">
      {result ? (
        <ResultView result={result} compact offers={<NoteOffer />} />
      ) : (
        <p class="muted">Tap a table to draw on it, or import your own.</p>
      )}
    </section>
  );
}
