import { makeDice, parseDice } from '../dice';
import { DIFFERENT } from '../references';
import { startOf } from '../shorten';
import { evenDie } from './infer-die';

/** Short enough to be saved whole, with a number after it. */
const LONGEST_NAME = 190;

/** A name that `[[...]]` can hold. */
export const referable = (name: string): string =>
  startOf(name.replaceAll(/[[\]|\s]+/g, ' ').trim(), LONGEST_NAME).trim();

/** Gives each name back as one that no earlier name shares, whatever its letter case. */
export function uniqueNames(): (name: string, folder?: string) => string {
  const taken = new Map<string, number>();
  return (name, folder = '') => {
    const keyOf = (each: string) => `${folder}/${each}`.normalize().toLowerCase();
    let [unique, count] = [name, taken.get(keyOf(name)) ?? 1];
    while (taken.has(keyOf(unique))) unique = `${name} ${++count}`;
    taken.set(keyOf(unique), 1).set(keyOf(name), count);
    return unique;
  };
}

/** `[[Loot]]`, `2×[[Loot|different]]`, `1d4[[Loot]]`. */
export function referenceTo(name: string, count: string | number = '', different = false): string {
  const times = /^\d+$/.test(`${count}`) ? `${count}×` : count;
  return `${times}[[${name}${different ? `|${DIFFERENT}` : ''}]]`;
}

/** Another program's dice in our spelling. To it a d66 has 66 sides, and is no pair of digits. */
export const withTrueSides = (formula: string): string =>
  formula.replaceAll(/d(666?)(?!\d)/gi, (_, sides: string) => evenDie(Number(sides)));

/** Another program's roll in our plainest spelling, if it is one that we can roll. */
export function diceFrom(formula: string): string | undefined {
  const parsed = /d/i.test(formula) ? parseDice(withTrueSides(formula)) : undefined;
  return parsed && 'dice' in parsed ? makeDice(parsed.dice) : undefined;
}

/** Any whole number from `low` to `high`, each as likely. */
export const diceBetween = (low: number, high: number): string | undefined =>
  diceFrom(`d${high - low + 1}${low === 1 ? '' : low > 1 ? `+${low - 1}` : low - 1}`);
