import { count } from '../../../engine/words';
import type { SheetContent } from '../../../ui/print/print-sheet';
import { abilitiesOf } from '../rules/abilities';
import type { Stats } from '../rules/stats';

/** What heroes and creatures have in common on paper. */
export function printedStats(stats: Stats): Omit<SheetContent, 'subtitle'> {
  const { el, dl, life, defense, speed, actions, pp, movement, flying } = stats;
  const numbers = {
    EL: el,
    DL: dl,
    Life: life.value,
    Defense: defense.value,
    Speed: speed.value,
    Actions: actions.value,
    PP: pp.value,
    Movement: `${movement.value} ft`,
  };
  const entries = abilitiesOf(stats).map(({ name, damage, explanation }) => ({
    name: damage ? `${name}, ${damage} damage.` : `${name}.`,
    detail: explanation,
  }));
  if (flying) {
    entries.push({
      name: 'In the air.',
      detail: `${flying.movement.value} ft, Defense ${flying.defense.value}, Speed ${flying.speed.value}, ${count(flying.actions.value, 'action')}.`,
    });
  }
  return {
    numbers: Object.entries(numbers).map(([label, value]) => ({ label, value })),
    lists: [{ title: 'Weapons and verbs', entries }],
    credit: 'A Basic System 12 (ABS12) is by Ken Wickham; most verbs’ effects are House rules.',
  };
}
