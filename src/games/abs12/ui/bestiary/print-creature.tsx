import { capital } from '../../../../engine/words';
import { printSheet } from '../../../../ui/print/print-sheet';
import type { Build } from '../../rules/build';
import type { Stats } from '../../rules/stats';
import { printedStats } from '../printed-stats';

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
