import { signed } from '../../../engine/words';
import { Chart, rangeLabel } from '../../../ui/kit/chart';
import { ATTACK_TABLE, BANDS, USE_TABLE } from '../rules/charts';

const rowsOf = (table: typeof USE_TABLE) =>
  table
    .map(({ name, effect }, index) => [{ 0: '≤ 1', 11: '12+' }[index] ?? index + 1, name, effect])
    .toReversed();

export function Guide() {
  return (
    <>
      <p>
        Attack with a d12 plus Hammer, and try anything else with a d12 plus Brains. Damage adds
        Beef and the weapon. Anything unwelcome, death above all, allows one Luck roll.
      </p>
      <p>
        A kill, a puzzle and each $1,000 gained are 1 XP. Levels come at 1, 4, 9, 16… XP, each with
        more hit points. A night’s sleep heals as much as Coruba.
      </p>
      <Chart caption="Attack" rows={rowsOf(ATTACK_TABLE)} />
      <Chart caption="Use" rows={rowsOf(USE_TABLE)} />
      <Chart
        caption="Attributes"
        heads={['Score', 'Bonus', 'Languages', 'Luck']}
        rows={BANDS.map((low, index) => [
          rangeLabel(low, (BANDS[index + 1] ?? 29) - 1),
          signed(index - 4),
          index + 1,
          `${index + 1}0%`,
        ])}
      />
    </>
  );
}
