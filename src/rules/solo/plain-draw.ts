import type { Rule } from '../play';

export interface Dice {
  count: number;
  sides: number;
}

export const diceName = ({ count, sides }: Dice): string => `${count > 1 ? count : ''}d${sides}`;

/** A number with no meaning of its own, for whatever game is on the table. */
export const drawDice: Rule<Dice> = (play, dice) => {
  const name = diceName(dice);
  const rolls = Array.from({ length: dice.count }, () => play.draw.roll(dice.sides, 'Draw'));
  const total = rolls.reduce((sum, rolled) => sum + rolled, 0);
  play.report(
    {
      kind: 'draw',
      prompt: name,
      headline: String(total),
      sum: rolls.length > 1 ? `${rolls.join(' + ')} = ${total}` : undefined,
      data: { dice: name, total },
    },
    'draw',
  );
};
