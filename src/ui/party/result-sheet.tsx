import { Sheet } from '../kit/sheet';
import { closeSheet, openSheet } from '../kit/sheets';
import { StagedResult } from '../stage/staged-result';
import { shownOn } from '../state/campaign';
import { BACK_TO_STORY } from '../state/encounters';
import './party.css';

interface Props {
  title?: string;
  /** The way on, for a result that the story goes on from. */
  toStory?: () => unknown;
}

function ResultSheet({ title, toStory }: Props) {
  function leave() {
    closeSheet();
    toStory?.();
  }
  const result = shownOn('party');
  return (
    <Sheet
      title={title ?? result?.actor ?? 'What happened'}
      footer={
        <>
          <button class={toStory ? 'button' : 'button primary'} onClick={closeSheet}>
            Done
          </button>
          {toStory && (
            <button class="button primary" onClick={leave}>
              {BACK_TO_STORY}
            </button>
          )}
        </>
      }
    >
      <div class="sheet-result">{result && <StagedResult result={result} />}</div>
    </Sheet>
  );
}

/** Shows the party stage's result over a screen that has no room for it, such as a hero's sheet. */
export function showResult(props: Props = {}): void {
  openSheet(<ResultSheet {...props} />);
}
