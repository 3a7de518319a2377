import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { awaitingFate } from '../../../src/engine/party/fate';
import { passTurn } from '../../../src/engine/party/fight';
import { caveatOf } from '../../../src/engine/party/moves';
import { adjustGauge } from '../../../src/engine/party/roster';
import { saveSheet } from '../../../src/engine/party/sheet-form';
import {
  buy,
  createCharacter,
  gainMoney,
  opigsForm,
  sleep,
  solvePuzzle,
} from '../../../src/games/opigs/rules/career';
import { bandOf, MOST_DOLLARS, MOST_XP } from '../../../src/games/opigs/rules/charts';
import { OPIGS_FOES } from '../../../src/games/opigs/rules/foes';
import { opigs } from '../../../src/games/opigs/rules/game';
import { bonusOf, PLAIN_SHEET } from '../../../src/games/opigs/rules/sheet';
import { schemas } from '../../../src/games/opigs/schema';
import { expectFightsToEnd, gameTable } from '../../support/game-table';

const AVERAGE = { Beef: 15, Brains: 15, Hammer: 15, Coruba: 15, Luck: 15 };
const gear = [
  { name: 'Bat', bonus: 2, jammed: false },
  { name: 'Rope', bonus: 0, jammed: false },
];
const pig = (scores = {}, more = {}) => ({
  ...PLAIN_SHEET,
  scores: { ...AVERAGE, ...scores },
  hitPoints: 20,
  gear,
  ...more,
});

function alone(sheet = pig()) {
  const game = gameTable(opigs);
  game.hero('Ada', sheet);
  return game;
}

function duel(sheet = pig(), hitPoints = 30) {
  const game = alone(sheet);
  game.foe('Rat', { ...PLAIN_SHEET, hitPoints });
  game.start({});
  return game;
}

const attack = { type: 'attack', actor: 'Ada', target: 'Rat', weapon: 'Bat' };
const bite = { type: 'attack', actor: 'Rat', target: 'Ada', weapon: null };
const use = { type: 'use', actor: 'Ada', item: 'Rope' };
const luck = { type: 'luck', actor: 'Ada', against: 0 };

test.each([
  [2, 2, -4],
  [3, 4, -3],
  [5, 7, -2],
  [8, 12, -1],
  [13, 17, 0],
  [18, 22, 1],
  [23, 25, 2],
  [26, 27, 3],
  [28, 28, 4],
])('scores %i to %i give %i', (low, high, bonus) => {
  for (const Beef of [low, high]) {
    expect([bonusOf(pig({ Beef }), 'Beef'), bandOf(Beef)]).toEqual([bonus, bonus + 5]);
  }
});

describe('the worked examples', () => {
  test('Hammer 19, Beef 24 and a normal weapon: 8, then 3 and 4, deal 11', () => {
    expect(duel(pig({ Hammer: 19, Beef: 24 })).move(attack, 8, 3, 4).headline).toBe(
      'Good hit for 11',
    );
  });

  test('Coruba 6, a 2, then 9 and 5 give 10 hit points, and $100', () => {
    const game = gameTable(opigs);
    game.run(
      createCharacter,
      { name: 'Ada', picture: '', role: 'hero' },
      20,
      4,
      1,
      1,
      11,
      8,
      4,
      2,
      9,
      6,
      2,
      9,
      5,
    );
    expect(game.who('Ada').sheet).toMatchObject({
      scores: { Beef: 24, Brains: 2, Hammer: 19, Coruba: 6, Luck: 15 },
      hitPoints: 10,
      money: 100,
    });
  });

  test('from 3 XP, one kill brings level 2 and more hit points', () => {
    const game = duel(pig({}, { xp: 3, level: 1 }));
    game.move(attack, 12, 1, 17);
    expect(game.who('Ada').sheet).toMatchObject({ xp: 4, level: 2, hitPoints: 37 });
  });
});

test.each([
  [[12, 1, 1], 'Instant kill', 0, 21, 0],
  [[11, 10, 10], 'Critical hit for 22', 8, 20, 0],
  [[10, 8, 8], 'Excellent hit for 18', 12, 20, 0],
  [[9, 6, 6], 'Good hit for 14', 16, 20, 0],
  [[8, 4, 4], 'Hit for 10', 20, 20, 0],
  [[7, 4], 'Scratch for 6', 24, 20, 0],
  [[6], 'Near miss', 30, 20, -1],
  [[5], 'Miss', 30, 20, 0],
  [[4], 'Bad miss', 30, 20, 1],
  [[3, 4, 4], 'Self hit', 30, 12, 0],
  [[2], 'Critical jam', 30, 20, 0],
  [[1], 'Critical backfire', 30, 0, 0],
])('an attack of %j is “%s”', (values, ...expected) => {
  const game = duel();
  const { headline } = game.move(attack, ...values);
  expect([headline, game.left('Rat'), game.left('Ada'), game.who('Rat').stance.nextAttack]).toEqual(
    expected,
  );
});

test.each([
  [[12, 1, 1], 'Critical success', { money: 1000, xp: 1, level: 1 }],
  [[11], 'Amazing success', { nextUse: 0 }],
  [[10], 'Excellent success', { nextUse: 2 }],
  [[9], 'Good success', { nextUse: 1 }],
  [[8], 'Success', { borderline: null }],
  [[7], 'Borderline success', { borderline: { total: 7 } }],
  [[6], 'Borderline failure', { borderline: { total: 6 } }],
  [[5], 'Failure', { borderline: null }],
  [[4], 'Bad failure', { nextUse: -1 }],
  [[3, 1, 4], 'Severe failure', { wounds: 5 }],
  [[2], 'Massive failure', { gear: [{ name: 'Bat' }] }],
  [[1], 'Critical failure', { wounds: 20 }],
])('a use roll of %j is “%s”', (values, headline, sheet) => {
  const game = alone();
  expect(game.move(use, ...values).headline).toBe(headline);
  expect(game.who('Ada').sheet).toMatchObject(sheet);
});

test('carried modifiers count once, and in the odds', () => {
  const game = duel();
  game.move(attack, 6);
  expect(game.chance(bite)).toBeCloseTo(5 / 12);
  expect(game.move(bite, 6).headline).toBe('Miss');
  expect(game.who('Rat').stance.nextAttack).toBe(0);
  game.move(use, 10);
  game.run(passTurn, { id: 'Rat' });
  expect(game.move(use, 6).headline).toBe('Success');
});

test('one may roll again once, and the better stands', () => {
  const game = alone();
  const again = { type: 'again', actor: 'Ada' };
  game.move(use, 7);
  expect(game.move(again, 1).headline).toBe('Borderline success');
  expect(game.refusedMove(again)).toMatch(/nothing to roll again/);
  expect(game.move({ ...use, untilSettled: true }, 6, 9).headline).toBe('Good success');
});

test.each([
  ['an attack', bite, 5],
  ['a Luck roll', { ...luck, against: null }, 9],
])('a borderline roll stands once %s is made', (_, later, rolled) => {
  const game = duel();
  game.move(use, 7);
  game.move(later, rolled);
  expect(game.refusedMove({ type: 'again', actor: 'Ada' })).toMatch(/nothing to roll again/);
});

test('the end of a scene takes the second try and Luck against a wound with it', () => {
  const game = duel();
  game.move(use, 7);
  game.hero('Bo', pig({}, { misfortunes: [{ kind: 'damage', amount: 2 }] }));
  game.run((play) => opigs.endScene!(play), {});
  expect([game.who('Ada').sheet.borderline, game.who('Bo').sheet.misfortunes]).toEqual([null, []]);
});

test('in a fight a use roll takes the turn and says so, and its second try is free', () => {
  const game = duel();
  expect(caveatOf(opigs, game.table.game, { ...use, actor: game.who('Ada').id } as any)).toBe(
    'Takes the turn',
  );
  expect(game.move(use, 7).lines).toEqual(['In a fight, that takes the turn.']);
  expect(game.refusedMove(use)).toBe('It isn’t Ada’s turn.');
  expect(game.move({ type: 'again', actor: 'Ada' }, 8).headline).toBe('Success');
  expect(game.acting()).toEqual(['Rat']);
});

describe('Luck', () => {
  test('is rolled against hit points stepped to 0, once', () => {
    const game = alone();
    game.run(adjustGauge, { id: 'Ada', name: 'Hit points', by: -20 });
    expect(opigs.waiting!(game.table.game)?.label).toBe('Roll Luck');
    game.move(luck, 10);
    game.run(saveSheet(opigsForm), { id: 'Ada', changes: { hitPoints: 30 }, typed: '' });
    expect(game.health('Ada')).toBe('dead');
  });

  test('stops the foes after a blow that it could undo, and not after a later miss', () => {
    const game = alone();
    for (const name of ['Rat', 'Dog']) game.foe(name, PLAIN_SHEET);
    game.start({ field: { first: game.who('Rat').id } });
    game.move(bite, 7, 3);
    expect(opigs.pausesFoes!(game.table.game)).toBe(true);
    game.move({ ...bite, actor: 'Dog' }, 5);
    expect(opigs.pausesFoes!(game.table.game)).toBe(false);
    expect(game.move(luck, 1).prompt).toBe('Ada tries Luck against 3 damage');
  });

  test.each([
    [5, 1, null],
    [6, 0, 'lost'],
  ])('against death, a %i leaves %i hit points', (rolled, left, outcome) => {
    const game = duel();
    game.move(attack, 1);
    expect([game.acting(), awaitingFate(opigs, game.table.game)]).toEqual([[], []]);
    game.move(luck, rolled);
    expect([game.left('Ada'), game.table.game.fight.outcome]).toEqual([left, outcome]);
    expect(game.refusedMove(luck)).toMatch(/had its say/);
  });

  test('takes back a jam, damage or a loss', () => {
    const game = duel();
    game.move(attack, 2);
    game.move(bite, 7, 3);
    expect(game.refusedMove(attack)).toMatch(/jammed/);
    game.move(luck, 1);
    game.move(luck, 1);
    game.move(use, 2);
    game.move(luck, 1);
    expect(game.who('Ada').sheet).toMatchObject({ wounds: 0, gear });
  });
});

test('the shop, income, puzzles and sleep', () => {
  const game = alone(pig({ Coruba: 6 }, { money: 100, wounds: 9, gear: [] }));
  expect(game.refusal(buy, { id: 'Ada', bonus: 2, name: '' })).toBe(
    'That costs $150, and Ada has $100.',
  );
  game.run(buy, { id: 'Ada', bonus: 1, name: '' });
  game.run(buy, { id: 'Ada', bonus: 0, name: 'Rope' });
  game.run(gainMoney, { id: 'Ada', amount: 600 });
  game.run(gainMoney, { id: 'Ada', amount: 600 }, 1, 1);
  game.run(solvePuzzle, { id: 'Ada' });
  game.run(sleep, { id: 'Ada' });
  expect(game.who('Ada').sheet).toMatchObject({
    money: 1240,
    xp: 2,
    level: 1,
    hitPoints: 21,
    wounds: 3,
  });
});

describe('an edited sheet', () => {
  const save = saveSheet(opigsForm);

  test('gains the levels that its XP has earned', () => {
    const game = alone(pig({}, { xp: 1, level: 1 }));
    game.run(save, { id: 'Ada', changes: { xp: 5 }, typed: '' }, 1, 7);
    expect(game.who('Ada').sheet).toMatchObject({ xp: 5, level: 2, hitPoints: 27 });
  });

  test('takes the gear that was typed, under a name of its own', () => {
    const game = alone();
    game.run(save, { id: 'Ada', changes: {}, typed: ' Bat ' });
    expect(game.who('Ada').sheet.gear).toEqual([
      ...gear,
      { name: 'Bat 2', bonus: 1, jammed: false },
    ]);
    expect(game.refusal(save, { id: 'Ada', changes: {}, typed: 'x'.repeat(41) })).toMatch(
      /at most 40/,
    );
  });
});

test('money and XP stop where a backup would refuse them', () => {
  const game = alone(pig({}, { money: MOST_DOLLARS, xp: MOST_XP, level: 1000 }));
  game.run(gainMoney, { id: 'Ada', amount: 5000 });
  game.run(solvePuzzle, { id: 'Ada' });
  expect(v.parse(schemas.state, game.table.game)).toEqual(game.table.game);
});

test('a foe’s hit points can be drawn, and it can strike first', () => {
  const game = alone();
  game.foe('Rat', { ...PLAIN_SHEET, rollsHitPoints: true }, 2, 9, 5);
  game.start({ field: { first: game.who('Rat').id } });
  expect([game.left('Rat'), game.acting()]).toEqual([14, ['Rat']]);
});

test('every fight ends', () =>
  expectFightsToEnd(opigs, [pig(), pig({ Luck: 28, Beef: 2 }, { gear: [] })], OPIGS_FOES));
