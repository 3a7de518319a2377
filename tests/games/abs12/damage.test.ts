import { expect, test } from 'vitest';
import { plainDraw } from '../../../src/draw/draw';
import {
  damageRangeLabel,
  damageRollLabel,
  expectedDamage,
  rollDamage,
} from '../../../src/games/abs12/rules/damage';

test.each([
  [1, '1', '1', 1],
  [2, 'd12/6', '1–2', 1.5],
  [3, 'd12/4', '1–3', 2],
  [4, 'd12/3', '1–4', 2.5],
  [5, 'd12/2', '1–6', 3.5],
  [6, 'd12 × 2/3', '1–8', 56 / 12],
  [7, 'd12', '1–12', 6.5],
  [8, 'd12 + d12/2', '2–18', 10],
  [9, '2d12', '2–24', 13],
  [10, '3d12', '3–36', 19.5],
  [11, '4d12', '4–48', 26],
  [14, '4d12', '4–48', 26],
])('step %i is %s, %s', (step, roll, range, mean) => {
  expect([damageRollLabel(step), damageRangeLabel(step)]).toEqual([roll, range]);
  expect(expectedDamage(step)).toBeCloseTo(mean);
});

test.each([
  [1, [], 1],
  [4, [6], 2],
  [4, [7], 3],
  [4, [1], 1],
  [6, [4], 3],
  [8, [12, 3], 14],
  [10, [1, 2, 3], 6],
])('step %i on %j deals %i, using every draw', (step, faces, damage) => {
  const left = [...faces];
  expect(
    rollDamage(
      step,
      plainDraw(() => left.shift()),
      'damage',
    ),
  ).toBe(damage);
  expect(left).toEqual([]);
});
