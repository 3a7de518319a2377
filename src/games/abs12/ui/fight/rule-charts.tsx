import { Chart } from '../../../../ui/kit/chart';
import { damageRangeLabel, damageRollLabel, TOP_STEP } from '../../rules/damage';

const SUMS = [
  ['DL', 'EL ÷ 2, rounded up'],
  ['Life', 'EL + DL + life bonus'],
  ['Defense', 'EL + DL + armor'],
  ['Speed', '1 + EL + speed bonus'],
  ['Actions', 'Speed ÷ 5, rounded up'],
  ['PP', '4 + EL + DL'],
];

const STEPS = Array.from({ length: TOP_STEP }, (_, at) => at + 1);

export const StatsChart = () => <Chart caption="Stats" rows={SUMS} />;

export const DamageChart = () => (
  <Chart
    caption="Damage"
    heads={['Step', 'Roll', 'Deals']}
    rows={STEPS.map((step) => [step, damageRollLabel(step), damageRangeLabel(step)])}
  />
);
