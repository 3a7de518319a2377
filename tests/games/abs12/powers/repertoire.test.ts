import { expect, test } from 'vitest';
import { withAspect, withIntent } from '../../../../src/games/abs12/rules/powers/power';
import {
  bestHarm,
  bestHealing,
  repertoireOf,
  setFavourite,
} from '../../../../src/games/abs12/rules/powers/repertoire';
import { casters, FIREBALL, MEND, WARD } from './casters';

test('the ready-made powers come after the favourites', () => {
  const { who, run } = casters();
  const { id } = who('Mira');
  expect(repertoireOf(who('Mira')).slice(0, 2)).toEqual([FIREBALL, MEND]);
  run(setFavourite, { id, power: WARD, on: true });
  expect(repertoireOf(who('Mira')).slice(0, 2)).toEqual([WARD, FIREBALL]);
  run(setFavourite, { id, power: WARD, on: false });
  expect(who('Mira').sheet.favourites).toEqual([]);
  expect(repertoireOf(who('Batu'))).toEqual([]);
});

test('the best harm is the strongest that reaches and can be paid for', () => {
  const { who, edit } = casters();
  expect(bestHarm(who('Mira'), 50)).toEqual(FIREBALL);
  expect(bestHarm(who('Mira'), 60)).toBeUndefined();
  edit('Mira', { spentPp: 4 });
  expect(bestHarm(who('Mira'), 0)).toEqual({ ...FIREBALL, verbRank: 2, nounRank: 2 });
  edit('Mira', { spentPp: 6 });
  expect(bestHarm(who('Mira'), 0)).toBeUndefined();
});

test('the best healing uses a fitting noun, and swaps its aspects to reach further', () => {
  const { who } = casters();
  expect(bestHealing(who('Mira'), 0)).toEqual(MEND);
  const swapped = { ...MEND, verbAspect: 'range', nounAspect: 'amount' };
  expect(bestHealing(who('Mira'), 30)).toEqual(swapped);
});

test('composing keeps the two aspects legal', () => {
  const swapped = { verbAspect: 'range', nounAspect: 'amount' };
  expect(withAspect(FIREBALL, 'verb', 'range')).toMatchObject(swapped);
  expect(withAspect(FIREBALL, 'noun', 'amount')).toMatchObject(swapped);
  const calm = { verbAspect: 'duration', nounAspect: 'range', intent: 'neither' };
  expect(withIntent(FIREBALL, 'neither')).toMatchObject(calm);
});
