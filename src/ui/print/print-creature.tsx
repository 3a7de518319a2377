import type { Build } from '../../rules/abs12/build';
import type { Stats } from '../../rules/abs12/stats';
import { capital } from '../../rules/words';
import { printedStats } from '../games/abs12/printed-stats';
import { printSheet } from './print-sheet';

/** `mark` says whose the numbers are: "House stats", "Yours". */
export function printCreature(
  { name, picture, size, blurb }: Pick<Build, 'name' | 'picture' | 'size'> & { blurb?: string },
  stats: Stats,
  mark?: string,
): Promise<void> {
  const full = (gauge: string, max: number) => ({ name: gauge, value: max, max });
  const casts = Object.values(stats.powerVerbs).some(Boolean);
  return printSheet({
    ...printedStats(stats),
    name,
    picture,
    mark,
    subtitle: `${capital(size)} ${stats.kind}`,
    gauges: [full('Life', stats.life.value), ...(casts ? [full('PP', stats.pp.value)] : [])],
    conditions: [],
    notes: blurb ?? '',
  });
}
