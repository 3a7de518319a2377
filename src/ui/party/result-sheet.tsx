import { Sheet } from '../kit/sheet';
import { closeSheet, openSheet } from '../kit/sheets';
import { StagedResult } from '../stage/staged-result';
import { shownOn } from '../state/campaign';
import './party.css';

function ResultSheet() {
  const result = shownOn('party');
  return (
    <Sheet
      title={result?.actor ?? 'What happened'}
      footer={
        <button class="button primary" onClick={closeSheet}>
          Done
        </button>
      }
    >
      <div class="sheet-result">{result && <StagedResult result={result} />}</div>
    </Sheet>
  );
}

/** Shows the party stage's result over a screen that has no room for it, such as a hero's sheet. */
export function showResult(): void {
  openSheet(<ResultSheet />);
}
