import type { Draw } from '../draw/draw';
import { apply, type Dice, type DiceTerm } from './dice';

export interface Rolled {
  /** Not a safe integer if the expression divided by zero or ran past all counting. */
  total: number;
  /** The expression with each die's value in its place: "(3 + 5) × 2". */
  working: string;
}

const SIGNS = { '+': '+', '-': '−', '*': '×', '/': '÷' };

function rollTerm({ count, sides, d66, keep }: DiceTerm, draw: Draw, purpose: string) {
  const rollOne = () =>
    d66
      ? draw.lookUp(() => draw.roll(6, purpose) * 10 + draw.roll(6, purpose))
      : draw.roll(sides, purpose);
  const rolls = Array.from({ length: count }, (_, place) => ({ place, value: rollOne() }));
  if (!keep) return rolls.map(({ value }) => value);

  const direction = keep.which === 'highest' ? -1 : 1;
  const dropped = rolls.toSorted((a, b) => direction * (a.value - b.value)).slice(keep.count);
  const rollsEach = d66 ? 2 : 1;
  for (const { place } of dropped) {
    for (let part = 0; part < rollsEach; part++) draw.setAside((count - place) * rollsEach - part);
  }
  return rolls.filter((roll) => !dropped.includes(roll)).map(({ value }) => value);
}

export function rollDice(dice: Dice, draw: Draw, purpose: string): Rolled {
  function roll(part: Dice, bare: boolean): Rolled {
    if (part.kind === 'number') return { total: part.value, working: String(part.value) };
    if (part.kind === 'dice') {
      const values = rollTerm(part, draw, purpose);
      const working = values.join(' + ');
      const total = values.reduce((sum, value) => sum + value, 0);
      return { total, working: bare || values.length === 1 ? working : `(${working})` };
    }
    if (part.kind !== 'sum') {
      const negative = part.kind === 'negative';
      const { total, working } = roll(part.inner, !negative);
      return negative
        ? { total: 0 - total, working: `−${working}` }
        : { total, working: `(${working})` };
    }
    const { operator } = part;
    const left = roll(part.left, operator === '+' || operator === '-');
    const right = roll(part.right, operator === '+');
    const total = apply(operator, left.total, right.total);
    return {
      total: Number.isSafeInteger(total) ? total : NaN,
      working: `${left.working} ${SIGNS[operator]} ${right.working}`,
    };
  }
  return roll(dice, true);
}
