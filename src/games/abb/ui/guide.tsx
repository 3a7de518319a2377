import { Chart } from '../../../ui/kit/chart';
import { TRAITS } from '../rules/charts';

export function Guide() {
  return (
    <>
      <p>
        Roll 1d20, or 3d6 for a steadier hand, and add a trait. An attack’s damage is however far
        the Offense roll beats Defense. Whatever Stealth beats a watcher’s Perception by adds to a
        surprise attack. Armor rules out Stealth and Magic.
      </p>
      <p>
        Each round all roll Speed for order, step a space for free, and take two actions: move,
        attack, aim, dodge or cast. At 0 hit points you have ten rounds to live, unless bandaged or
        healed. Healing takes a round in which neither party moves or is hurt.
      </p>
      <Chart
        caption="Traits"
        heads={['Trait', 'Base', '+1 costs']}
        rows={Object.entries(TRAITS).map(([name, { base, cost }]) => [name, base, cost])}
      />
      <p>A spell costs 2 to learn. Its power, area and duration together may not pass Magic.</p>
      <Chart
        caption="Spell effects"
        rows={[
          ['Attack', 'Each round, power against the Defiance of all in it; −1 for ten spaces.'],
          ['Shield', 'Adds power to Defense.'],
          ['Dispel', 'Adds power to Defiance.'],
          ['Invisibility', 'Adds power to Stealth.'],
          ['Divination', 'Adds power to Perception.'],
          ['Teleport', 'Each round, all in it move power spaces the same way.'],
        ]}
      />
    </>
  );
}
