/** @jsxImportSource preact */
import { act } from '../../../src/ui/state/act';
import { campaign } from '../../../src/ui/state/campaign';
import { keepWatch, lampIn } from './rules';

export default function LampTab() {
  return (
    <button class="button primary" onClick={() => void act(keepWatch, null)}>
      Keep watch, with {lampIn(campaign().state.game).pints} pints of oil
    </button>
  );
}
