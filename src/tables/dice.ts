import { DICE_LIMITS } from './limits';

export interface DiceTerm {
  kind: 'dice';
  count: number;
  sides: number;
  /** Two d6 read as tens and units. */
  d66?: true;
  keep?: { which: 'highest' | 'lowest'; count: number };
}

export type Operator = '+' | '-' | '*' | '/';

export type Dice =
  | DiceTerm
  | { kind: 'number'; value: number }
  | { kind: 'negative'; inner: Dice }
  | { kind: 'brackets'; inner: Dice }
  | { kind: 'sum'; operator: Operator; left: Dice; right: Dice };

class Unreadable extends Error {}

function fail(problem: string): never {
  throw new Unreadable(problem);
}

const TERM = /^(\d*)d(\d+|%)(?:\s*k([hl])(\d*))?/;
const LARGEST_NUMBER = 1e9;

function diceTerm([text, many, faces, keeps, kept]: RegExpExecArray): DiceTerm {
  const count = many ? Number(many) : 1;
  const sides = faces === '%' ? 100 : Number(faces);
  if (count < 1) fail(`“${text}” has no dice in it.`);
  if (sides < 1) fail(`“${text}”: a die needs at least one side.`);
  if (sides > DICE_LIMITS.sides) fail(`“${text}”: a die has at most 10,000 sides.`);
  const term: DiceTerm = { kind: 'dice', count, sides, ...(sides === 66 && { d66: true }) };
  if (!keeps) return term;
  const keep = kept ? Number(kept) : 1;
  if (keep < 1 || keep > count) fail(`“${text}” can keep from 1 to ${count} of its dice.`);
  return { ...term, keep: { which: keeps === 'h' ? 'highest' : 'lowest', count: keep } };
}

function read(text: string): Dice {
  let rest = text;
  let dice = 0;

  function take(pattern: RegExp): RegExpExecArray | null {
    const found = pattern.exec(rest);
    if (found) rest = rest.slice(found[0].length).trimStart();
    return found;
  }

  function factor(): Dice {
    if (take(/^\+/)) return factor();
    if (take(/^-/)) return { kind: 'negative', inner: factor() };
    if (take(/^\(/)) {
      const inner = sum();
      return take(/^\)/) ? { kind: 'brackets', inner } : fail('A bracket is not closed.');
    }
    const found = take(TERM);
    if (found) {
      const term = diceTerm(found);
      dice += term.count;
      return dice > DICE_LIMITS.dice ? fail('An expression holds at most 100 dice.') : term;
    }
    const digits = take(/^\d+/)?.[0];
    if (!digits) fail(rest ? `Dice or a number should come at “${rest}”.` : 'It ends too soon.');
    if (Number(digits) > LARGEST_NUMBER) fail(`${digits} is too large a number.`);
    return { kind: 'number', value: Number(digits) };
  }

  function chain(operators: readonly Operator[], part: () => Dice): Dice {
    let left = part();
    for (;;) {
      const operator = operators.find((each) => rest.startsWith(each));
      if (!operator) return left;
      take(/^./);
      left = { kind: 'sum', operator, left, right: part() };
    }
  }

  const product = () => chain(['*', '/'], factor);
  const sum = (): Dice => chain(['+', '-'], product);

  const whole = sum();
  return rest ? fail(`“${rest}” is not part of a dice expression.`) : whole;
}

/** `NdS`, `d%`, `d66`, `kh` and `kl`, `+ - * /` and brackets, as a phone's keyboard types them. */
export function parseDice(typed: string): { dice: Dice } | { problem: string } {
  if (typed.length > DICE_LIMITS.length) {
    return { problem: 'A dice expression holds at most 200 characters.' };
  }
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/[−–—]/g, '-')
    .replace(/[×x]/g, '*')
    .replaceAll('÷', '/');
  if (!text) return { problem: 'Type some dice first, such as 2d6+1.' };
  try {
    return { dice: read(text) };
  } catch (error) {
    if (error instanceof Unreadable) return { problem: error.message };
    throw error;
  }
}

function termName({ count, sides, keep }: DiceTerm): string {
  return `${count > 1 ? count : ''}d${sides}${keep ? `k${keep.which.charAt(0)}${keep.count}` : ''}`;
}

/** The expression in its plainest spelling, which `parseDice` reads back. */
export function makeDice(dice: Dice): string {
  if (dice.kind === 'dice') return termName(dice);
  if (dice.kind === 'number') return String(dice.value);
  if (dice.kind === 'negative') return `-${makeDice(dice.inner)}`;
  if (dice.kind === 'brackets') return `(${makeDice(dice.inner)})`;
  return makeDice(dice.left) + dice.operator + makeDice(dice.right);
}

/** Division rounds up. Adding 0 turns −0 into 0. */
export function apply(operator: Operator, left: number, right: number): number {
  if (operator === '+') return left + right;
  if (operator === '-') return left - right;
  return (operator === '*' ? left * right : Math.ceil(left / right)) + 0;
}
