import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUSE_SPECIES } from '../../../src/games/abs12/rules/catalogue';
import { DESCRIPTIONS } from '../../../src/games/abs12/rules/descriptions';
import { VERB_IDS } from '../../../src/games/abs12/rules/special-verbs';
import { HABITATS } from '../../../src/engine/party/habitats';
import { creature, humanoid, parseSpecies } from './creatures';

test('there are over sixty, with ids and pictures of their own, and few bosses', () => {
  const all = [...HOUSE_SPECIES, ...DESCRIPTIONS];
  expect(HOUSE_SPECIES.length).toBeGreaterThan(60);
  expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
  expect(new Set(all.map(({ picture }) => picture)).size).toBe(all.length);
  expect(HOUSE_SPECIES.filter(({ boss }) => boss).length).toBeLessThanOrEqual(
    HOUSE_SPECIES.length / 10,
  );
});

test('they cover every special verb and habitat', () => {
  expect(
    VERB_IDS.filter(
      (id) => !HOUSE_SPECIES.some(({ inborn, trained }) => inborn[id] || trained[id]),
    ),
  ).toEqual([]);
  expect(
    HABITATS.filter((habitat) => !HOUSE_SPECIES.some(({ habitats }) => habitats.includes(habitat))),
  ).toEqual([]);
});

test('the game’s own creatures are at its levels', () => {
  const levels = (...ids) => ids.map((id) => creature(id).usualEl);
  expect(levels('bat', 'giant-ant', 'imp', 'ghoul', 'drakeling')).toEqual([0, 0, 0, 0, 0]);
  expect(levels('giant-ant-drone', 'fire-drake', 'minor-construct')).toEqual([2, 2, 2]);
});

test('everyone has a weapon, and every immunize names its harm', () => {
  const all = [...HOUSE_SPECIES, ...DESCRIPTIONS.map(({ id }) => humanoid('elf', id))];
  expect(all.filter(({ attacks }) => attacks.length === 0)).toEqual([]);
  expect(
    all.filter((each) => (each.inborn.immunize || each.trained.immunize) && !each.immuneTo),
  ).toEqual([]);
});

test('each comes back unchanged from storage', () => {
  for (const species of HOUSE_SPECIES)
    expect(parseSpecies(JSON.parse(JSON.stringify(species)))).toEqual({ species });
});

test.each([
  [{ name: '  ' }, 'A creature needs a name.'],
  [{ usualEl: 13 }, 'The usual level must be a whole number from 0 to 12.'],
  [{ inborn: { fly: 1.5 } }, 'A rank must be a whole number from 0 to 12.'],
  [{ attacks: [{ ...creature('wolf').attacks[0], name: '' }] }, 'An attack needs a name.'],
])('%j is refused by name', (change, problem) => {
  expect(parseSpecies({ ...creature('wolf'), ...change })).toEqual({ problem });
});

test('anything else gets a message, never a crash', () => {
  fc.assert(
    fc.property(fc.anything(), (data) => {
      expect(parseSpecies(data).problem).toBeTypeOf('string');
    }),
    { seed: 12 },
  );
});
