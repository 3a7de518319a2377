import fc from 'fast-check';
import * as v from 'valibot';
import { HOUSE_SPECIES } from '../../../src/games/abs12/rules/catalogue';
import { DESCRIPTIONS, humanoidBuild } from '../../../src/games/abs12/rules/descriptions';
import { speciesSchema } from '../../../src/games/abs12/rules/schemas';
import { TEMPLATES, templatesById } from '../../../src/games/abs12/rules/templates';
import { WEAPONS } from '../../../src/games/abs12/rules/weapons';

export const creature = (id) => HOUSE_SPECIES.find((each) => each.id === id);
export const templates = (...ids) => templatesById(TEMPLATES, ids);
export const humanoid = (species, id) =>
  humanoidBuild(
    species,
    DESCRIPTIONS.find((each) => each.id === id),
    WEAPONS,
  );

export const anyLevel = fc.integer({ min: 0, max: 12 });
export const anyBuild = fc
  .tuple(
    fc.constantFrom(...HOUSE_SPECIES, ...DESCRIPTIONS.map(({ id }) => humanoid('orc', id))),
    fc.integer({ min: -9, max: 9 }),
    fc.integer({ min: -9, max: 9 }),
  )
  .map(([build, lifeBonus, speedBonus]) => ({ ...build, lifeBonus, speedBonus }));

export function parseSpecies(data: unknown) {
  const parsed = v.safeParse(speciesSchema, data);
  return parsed.success ? { species: parsed.output } : { problem: parsed.issues[0].message };
}
