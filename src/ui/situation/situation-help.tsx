import { LENSES } from '../../engine/solo/situation-charts';
import { RollChart } from '../kit/chart';
import { Sheet } from '../kit/sheet';
import { situationCharts } from '../state/charts';

function CheckRules() {
  return (
    <>
      <h3>Checks</h3>
      <p>
        Pick someone under <b>Make it a check</b>. <b>Unskilled</b> adds their EL to the draw,{' '}
        <b>skilled</b> their DL too, and a <b>special verb</b> its rank on top.
      </p>
      <p>
        Meet the target to succeed: 3 very easy, 6 easy, 9 moderate, 12 hard, 15 very hard, 18
        impossible. At range it is 3 for every 10 ft, and a far-reaching weapon stretches that. An
        opponent draws too, and wins ties and 12 against 12.
      </p>
      <p>
        Succeeding by 4 or more is spectacular. A fumble costs the next turn, and may floor someone
        who was moving. In a fight, a check on your own turn spends an action.
      </p>
    </>
  );
}

export function SituationHelp({ withChecks }: { withChecks: boolean }) {
  const { adjectives, lenses } = situationCharts();
  return (
    <Sheet title="How things stand">
      <p>
        The first d12 of any action says how things stand. Below 6 they grow worse, above 6 better.
        A 1 fumbles and a 12 succeeds.
      </p>
      <p>
        <b>Balanced</b> is one draw, <b>favorable</b> the higher of two, <b>unfavorable</b> the
        lower. Weigh what helps against what hinders and pick one: they never stack.
      </p>
      <p>
        A lens suggests why. Try another on the same draw until one fits. Ordinary gear is never
        counted, so a bad draw is how arrows run low or a rope frays.
      </p>
      {withChecks && <CheckRules />}
      <RollChart table={adjectives} />
      {LENSES.map((lens) => (
        <RollChart key={lens} table={lenses[lens]} />
      ))}
    </Sheet>
  );
}
