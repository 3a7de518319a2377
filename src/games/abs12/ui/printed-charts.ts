import { capital } from '../../../engine/words';
import type { PrintedChart } from '../../../ui/state/games';
import { DIFFICULTIES } from '../rules/checks/check-move';
import { damageRangeLabel, damageRollLabel, TOP_STEP } from '../rules/damage';

const DAMAGE = Array.from({ length: TOP_STEP }, (_, at) => [
  at + 1,
  damageRollLabel(at + 1),
  damageRangeLabel(at + 1),
]);

const TARGETS = Object.entries(DIFFICULTIES).map(([name, target], at) => [
  target,
  capital(name),
  `${(at + 1) * 10} ft`,
]);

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
