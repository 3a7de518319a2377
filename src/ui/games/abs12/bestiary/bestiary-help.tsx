import { BUILT_IN_CATALOGUE } from '../../../../rules/abs12/catalogue';
import { SPECIAL_VERBS } from '../../../../rules/abs12/special-verbs';
import type { TemplateId } from '../../../../rules/abs12/templates';
import { Chart } from '../../../components/help';
import { Sheet } from '../../../components/sheet';
import { DamageChart, StatsChart } from '../fight/rule-charts';

const TEMPLATE_GIST: Record<TemplateId, string> = {
  fightify: 'Tougher, quicker and armored, with a better weapon. It can guard an ally.',
  magicify: 'Learns to destroy with fire.',
  thiefify: 'Quicker; learns to hide and climb.',
  healify: 'A little tougher; learns to heal.',
  zombify: 'Mindless: loses every verb and power. Tougher, but slower.',
  ghostify:
    'Bodiless: trades weapons and physical attacks for flight and a haunting that grows with its level.',
  skelify: 'Bare bones: keeps only held weapons, worn armor and wingless flight, and gains a claw.',
};

export function BestiaryHelp() {
  return (
    <Sheet title="Creatures">
      <p>
        A species is a set of bonuses on the same sums that make a hero, so any creature can be met
        at any experience level (EL) from 0 to 12. At EL 0, Life and Defense start from 1, and it
        has nothing trained.
      </p>
      <p>An encounter is one die with a side for each creature in the list, so filter first.</p>
      <StatsChart />
      <p>Templates stack, except that only one undead one is on at a time, and it applies last.</p>
      <Chart
        caption="Templates"
        badge="House numbers"
        rows={BUILT_IN_CATALOGUE.templates.map(({ id, name }) => [name, TEMPLATE_GIST[id]])}
      />
      <DamageChart />
      <Chart
        caption="Special verbs"
        badge="Mostly house"
        rows={Object.values(SPECIAL_VERBS).map(({ name, explanation }) => [name, explanation])}
      />
    </Sheet>
  );
}
