import { deckOf } from './card-table';
import { apply, parseDice, type Dice } from './dice';
import { isCardTable, type CardTable, type RollTable } from './table';

/** Past this many steps an expression is too tangled to be a table's die. */
const MOST_STEPS = 2_000_000;
/** Every value is listed, to find a table's gaps, so a die may have only this many. */
const MOST_VALUES = 100_000;

const upTo = (low: number, high: number) =>
  Array.from({ length: high - low + 1 }, (_, index) => low + index);

const D66 = upTo(11, 66).filter((value) => value % 10 >= 1 && value % 10 <= 6);

function valuesOf(dice: Dice): number[] | undefined {
  if (dice.kind === 'number') return [dice.value];
  if (dice.kind === 'brackets') return valuesOf(dice.inner);
  if (dice.kind === 'negative') return valuesOf(dice.inner)?.map((value) => 0 - value);
  if (dice.kind === 'dice') {
    const count = dice.keep?.count ?? dice.count;
    if (dice.d66) return count === 1 ? D66 : undefined;
    return count * dice.sides > MOST_VALUES ? undefined : upTo(count, count * dice.sides);
  }
  const [left, right] = [valuesOf(dice.left), valuesOf(dice.right)];
  if (!left || !right || left.length * right.length > MOST_STEPS) return undefined;
  const values = new Set<number>();
  for (const one of left) for (const other of right) values.add(apply(dice.operator, one, other));
  return values.size > MOST_VALUES ? undefined : [...values];
}

export type Die = Pick<RollTable, 'die' | 'fromZero'>;

/** Every value that a table's die can give, lowest first. */
export function dieValues({ die, fromZero }: Die): { values: number[] } | { problem: string } {
  const parsed = parseDice(die);
  if ('problem' in parsed) return parsed;
  const values = valuesOf(parsed.dice)?.toSorted((a, b) => a - b);
  if (!values?.every(Number.isSafeInteger)) return { problem: `${die} can’t be a table’s die.` };
  return { values: fromZero ? values.map((value) => value - 1) : values };
}

/** What a table is drawn with: "d100", "d10, from 0", "52 cards". */
export function dieLabel(table: Die | Pick<CardTable, 'cards' | 'rows'>): string {
  if (isCardTable(table)) return `${deckOf(table).length} cards`;
  return table.fromZero ? `${table.die}, from 0` : table.die;
}
