import { capital } from '../../../engine/words';
import { Chart } from '../../../ui/kit/chart';
import type { PrintedChart } from '../../../ui/state/games';
import { DIFFICULTIES } from '../rules/checks/check-move';
import { damageRangeLabel, damageRollLabel, TOP_STEP } from '../rules/damage';

const SUMS = [
  ['DL', 'EL ÷ 2, rounded up'],
  ['Life', 'EL + DL + life bonus'],
  ['Defense', 'EL + DL + armor'],
  ['Speed', '1 + EL + speed bonus'],
  ['Actions', 'Speed ÷ 5, rounded up'],
  ['PP', '4 + EL + DL'],
];

const STEPS = Array.from({ length: TOP_STEP }, (_, at) => at + 1);
const DAMAGE = STEPS.map((step) => [step, damageRollLabel(step), damageRangeLabel(step)]);

export const StatsChart = () => <Chart caption="Stats" rows={SUMS} />;

export const DamageChart = () => (
  <Chart caption="Damage" heads={['Step', 'Roll', 'Deals']} rows={DAMAGE} />
);

const TARGETS = Object.entries(DIFFICULTIES).map(([name, target], at) => [
  target,
  capital(name),
  `${(at + 1) * 10} ft`,
]);

/** For the printed page. */
export default [
  {
    column: 'left',
    title: 'Difficulty and range',
    note: 'Meeting the target succeeds. Multiply the feet by a weapon’s reach.',
    rows: TARGETS,
  },
  {
    column: 'right',
    title: 'Damage',
    note: 'Round each die up.',
    heads: ['Step', 'Roll', 'Deals'],
    rows: DAMAGE,
  },
] satisfies PrintedChart[];
