import { diceName, drawDice, type Dice } from '../../rules/solo/plain-draw';
import { act } from '../app/act';
import { lazy } from '../components/lazy';
import { NoteOffer } from '../result/note-offer';
import { EmptyStage, ResultView, shownOn } from '../result/result';
import { Screen } from '../shell/screen';
import './draw-tab.css';
import { OracleTabs } from './oracle-tabs';

const DrawHelp = lazy(() => import('./draw-help'));

const CHIPS: Dice[] = [
  ...[4, 6, 8, 10, 20, 100].map((sides) => ({ count: 1, sides })),
  { count: 2, sides: 6 },
  { count: 2, sides: 12 },
];

export default function DrawTab() {
  const result = shownOn('draw');
  return (
    <Screen
      help={<DrawHelp />}
      action={{ label: 'Draw d12', run: () => act(drawDice, { count: 1, sides: 12 }) }}
      options={
        <>
          <div class="dice-chips">
            {CHIPS.map((dice) => (
              <button key={diceName(dice)} class="chip" onClick={() => void act(drawDice, dice)}>
                {diceName(dice)}
              </button>
            ))}
          </div>
          <OracleTabs current="#/oracle/draw" />
        </>
      }
    >
      {result ? (
        <ResultView result={result} offers={<NoteOffer />} />
      ) : (
        <EmptyStage>A plain d12 for whatever game is on the table, or tap another die.</EmptyStage>
      )}
    </Screen>
  );
}
