import { Sheet } from '../kit/sheet';
import { closeAllSheets, closeSheet, openSheet } from '../kit/sheets';
import { StagedResult } from '../stage/staged-result';
import { shownOn } from '../state/campaign';
import { BACK_TO_STORY, backToStory } from '../state/encounters';
import './party.css';

interface Props {
  /** The result is where the story goes on from, so the sheet offers the way there. */
  leadsToStory?: boolean;
}

function leave() {
  closeAllSheets();
  backToStory();
}

function ResultSheet({ leadsToStory }: Props) {
  const result = shownOn('party');
  return (
    <Sheet
      title={result?.actor ?? 'What happened'}
      footer={
        <>
          <button class={leadsToStory ? 'button' : 'button primary'} onClick={closeSheet}>
            Done
          </button>
          {leadsToStory && (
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
