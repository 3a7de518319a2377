import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  abilitiesOf,
  abilityLabel,
  compareAbilities,
  templateEffects,
} from '../../../src/games/abs12/rules/abilities';
import { statsAt } from '../../../src/games/abs12/rules/stats';
import { templatedName, TEMPLATES, toggleTemplate } from '../../../src/games/abs12/rules/templates';
import { anyBuild, anyLevel, creature, humanoid, templates } from './creatures';

const SEED = { seed: 12 };
const wolf = creature('wolf');
const numbers = ({ life, defense, speed, actions }) =>
  [life, defense, speed, actions].map(({ value }) => value);
const has = (build, ids, el) =>
  abilitiesOf(statsAt(build, templates(...ids), el)).map(abilityLabel);

describe('Batu, a fighter elf', () => {
  const batu = {
    ...humanoid('elf', 'fighter'),
    powerVerbs: { destroy: 1 },
    powerNouns: { 'ice/cold': 1 },
  };

  test.each([
    [1, 1, [4, 6, 3, 1], 6],
    [4, 2, [8, 10, 6, 2], 10],
  ])('at EL %i', (el, dl, expected, pp) => {
    const stats = statsAt(batu, [], el);
    expect([stats.dl, numbers(stats), stats.pp.value, stats.movement.value]).toEqual([
      dl,
      expected,
      pp,
      30,
    ]);
  });

  test('keeps the terms of each sum', () => {
    expect(statsAt(batu, [], 4).defense.terms).toEqual([
      { label: 'EL', value: 4 },
      { label: 'DL', value: 2 },
      { label: 'worn armor', value: 4 },
    ]);
  });

  test('at EL 0 has his gear and bonuses, but no training', () => {
    expect(numbers(statsAt(batu, [], 0))).toEqual([3, 5, 2, 1]);
    expect(has(batu, [], 0)).toEqual(['Longsword 1–4']);
    expect(has(batu, [], 1)).toEqual(['Longsword 1–4', 'Rescue 2', 'Destroy 1', 'Ice/cold 1']);
  });
});

test.each([
  [0, [], [2, 2, 3, 1], ['Bite 1–3', 'Aware 2']],
  [4, [], [7, 7, 7, 2], ['Bite 1–3', 'Aware 2']],
  [4, ['zombify'], [9, 7, 6, 2], ['Bite 1–3']],
  [4, ['ghostify'], [7, 8, 7, 2], ['Drain touch 2', 'Fly 2', 'Aware 2']],
  [4, ['skelify'], [7, 7, 7, 2], ['Bone claw 1–3']],
  [4, ['fightify', 'zombify'], [11, 9, 7, 2], ['Bite 1–4']],
])('a wolf at EL %i with %j', (el, ids, expected, abilities) => {
  expect(numbers(statsAt(wolf, templates(...ids), el))).toEqual(expected);
  expect(has(wolf, ids, el)).toEqual(abilities);
});

describe('templates', () => {
  test.each([
    [0, 'Fear 1'],
    [3, 'Fear 2'],
    [6, 'Drain touch 3'],
    [7, 'Corrupt touch 4'],
    [9, 'Corrupt touch 5'],
    [10, 'Corrupt stare 5'],
  ])('a ghost at EL %i has %s', (el, attack) => {
    expect(has(wolf, ['ghostify'], el)).toEqual([attack, 'Fly 2', 'Aware 2']);
  });

  test('a ghost loses physical attack verbs, and keeps the rest and the higher rank', () => {
    expect(has(creature('mummy'), ['ghostify'], 1)).toEqual(['Corrupt touch 4', 'Fear 2', 'Fly 2']);
    expect(
      statsAt(humanoid('orc', 'fighter'), templates('fightify', 'ghostify'), 1).defense.value,
    ).toBe(4);
  });

  test('a skeleton keeps wingless flight, worn armor and what its hands hold', () => {
    const fighter = humanoid('goblin', 'fighter');
    expect(has(creature('bat'), ['skelify'], 1)).toEqual(['Bone claw 1']);
    expect(has(creature('marsh-light'), ['skelify'], 1)).toEqual(['Bone claw 1', 'Fly 3']);
    expect(has(fighter, ['skelify'], 1)).toEqual(['Longsword 1–4', 'Bone claw 1–2']);
    expect(has({ ...fighter, hands: false }, ['skelify'], 1)).toEqual(['Bone claw 1–2']);
    expect(statsAt(fighter, templates('skelify'), 1).defense.value).toBe(7);
  });

  test('what the living ones grant is trained, and uncovers an inborn rank at EL 0', () => {
    const all = ['fightify', 'magicify', 'thiefify', 'healify'];
    const toad = creature('giant-toad');
    expect(has(toad, all, 0)).toEqual(['Tongue 1–3', 'Poison 2', 'Covert 1', 'Swim 2']);
    expect(has(toad, all, 1)).toEqual([
      'Tongue 1–3',
      'Poison 2',
      'Covert 2',
      'Rescue 2',
      'Climb 1',
      'Swim 2',
      'Heal/repair 3',
      'Destroy 3',
      'Life 2',
      'Fire/heat 3',
    ]);
  });

  test('only flight changes movement', () => {
    const stats = statsAt(wolf, templates('thiefify', 'ghostify'), 4);
    const { movement, speed, defense } = stats.flying;
    expect([stats.movement.value, movement.value, speed.value, defense.value]).toEqual([
      40, 60, 10, 10,
    ]);
  });

  test('each says what it added and removed', () => {
    expect(templateEffects(wolf, templates('zombify', 'fightify'), 4)).toMatchObject([
      { added: ['2 Life', '2 Defense', '1 Speed', 'Bite 1–4', 'Rescue 2'], removed: [] },
      { added: ['2 Life'], removed: ['1 Speed', 'Rescue 2', 'Aware 2'] },
    ]);
    const compared = compareAbilities(
      statsAt(wolf, [], 4),
      statsAt(wolf, templates('ghostify'), 4),
    );
    expect(compared.map(({ name, change }) => `${name} ${change}`)).toEqual([
      'Drain touch 2 added',
      'Fly 2 added',
      'Aware 2 kept',
      'Bite removed',
    ]);
  });

  test('a second undead one replaces the first, and a second tap takes one off', () => {
    const tapped = ['zombify', 'healify', 'skelify', 'fightify', 'healify'].flatMap((id) =>
      templates(id),
    );
    expect(tapped.reduce(toggleTemplate, []).map(({ id }) => id)).toEqual(['fightify', 'skelify']);
  });

  test('name the creature', () => {
    expect(templatedName('Wolf', templates('zombify', 'fightify'))).toBe('Zombie wolf warrior');
    expect(templatedName('Old Tom', templates('ghostify'))).toBe('Ghost Old Tom');
  });
});

test('build cost counts life, speed, armor, ranks and weapon steps', () => {
  expect(statsAt(wolf, [], 4).cost).toBe(9);
  expect(statsAt(wolf, templates('zombify'), 4).cost).toBe(8);
  expect(statsAt(humanoid('elf', 'magic-user'), [], 1).cost).toBe(13);
});

test('the order of templates never matters', () => {
  const twoOrders = fc
    .shuffledSubarray([...TEMPLATES])
    .chain((some) =>
      fc.tuple(fc.constant(some), fc.shuffledSubarray(some, { minLength: some.length })),
    );
  fc.assert(
    fc.property(anyBuild, twoOrders, anyLevel, (build, [one, other], el) => {
      expect(statsAt(build, one, el)).toEqual(statsAt(build, other, el));
    }),
    SEED,
  );
});

test('minimums hold and terms add up, at every level', () => {
  fc.assert(
    fc.property(anyBuild, fc.subarray([...TEMPLATES]), anyLevel, (build, some, el) => {
      const stats = statsAt(build, some, el);
      for (const [stat, least] of Object.entries({
        life: 1,
        defense: 1,
        speed: 1,
        actions: 1,
        movement: 10,
        pp: 4,
      })) {
        expect(stats[stat].value).toBeGreaterThanOrEqual(least);
        expect(stats[stat].terms.reduce((sum, { value }) => sum + value, 0)).toBe(
          stats[stat].value,
        );
      }
    }),
    { ...SEED, numRuns: 300 },
  );
});
