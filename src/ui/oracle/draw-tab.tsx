import { Star } from 'lucide-preact';
import { makeDice, parseDice } from '../../tables/dice';
import { lazy } from '../kit/lazy';
import { complain } from '../kit/notices';
import { remembered } from '../kit/remembered';
import { EmptyStage } from '../kit/result/result';
import { Screen } from '../screen/screen';
import { StagedResult } from '../stage/staged-result';
import { DRAW_DICE } from '../state/actions';
import { shownOn } from '../state/campaign';
import { changeSettings, toggled } from '../state/options';
import { settings } from '../state/settings';
import './draw-tab.css';
import { OracleSubTabs } from './sub-tabs';

const DrawHelp = lazy(() => import('./draw-help'));

const USUAL_DICE = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd100', '2d6', '2d12'];

const typed = remembered('dice', '');

const draw = (dice: string) => void DRAW_DICE.run({ dice });

function Expression() {
  const parsed = parseDice(typed.value);
  const name = 'dice' in parsed ? makeDice(parsed.dice) : '';
  const { favouriteDice } = settings.value;

  function star() {
    if ('problem' in parsed) complain(parsed.problem);
    else void changeSettings({ favouriteDice: toggled(favouriteDice, name) });
  }

  return (
    <div class="question-row">
      <input
        class="input"
        aria-label="Dice expression"
        placeholder="Or type dice: 4d6kh3+1"
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        enterKeyHint="go"
        value={typed.value}
        onInput={(event) => (typed.value = event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && draw(typed.value)}
      />
      <button
        class="chip"
        aria-label="Favourite"
        aria-pressed={favouriteDice.includes(name)}
        onClick={star}
      >
        <Star size={20} />
      </button>
    </div>
  );
}

export default function DrawTab() {
  const result = shownOn('draw');
  const dice = typed.value.trim() || 'd12';
  const favourites = settings.value.favouriteDice.filter((each) => !USUAL_DICE.includes(each));

  /** A favourite goes into the box, where the star can let it go again. */
  function tap(chip: string) {
    typed.value = favourites.includes(chip) ? chip : '';
    draw(chip);
  }

  return (
    <Screen
      help={<DrawHelp />}
      action={{
        label: `${DRAW_DICE.label} ${dice.length > 12 ? 'these' : dice}`,
        run: () => draw(dice),
        repeats: true,
      }}
      options={
        <>
          <div class="dice-chips">
            {[...USUAL_DICE, ...favourites].map((chip) => (
              <button key={chip} class="chip" data-repeats onClick={() => tap(chip)}>
                {chip}
              </button>
            ))}
          </div>
          <Expression />
          <OracleSubTabs current="#/oracle/draw" />
        </>
      }
    >
      {result ? (
        <StagedResult result={result} />
      ) : (
        <EmptyStage>A plain d12 for whatever game is on the table, or tap another die.</EmptyStage>
      )}
    </Screen>
  );
}
