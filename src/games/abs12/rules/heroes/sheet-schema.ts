import * as v from 'valibot';
import { whole } from '../../../../engine/party/schema';
import { refuse } from '../../../../engine/refusal';
import { ARMOR } from '../descriptions';
import { effectSchema, powerSchema } from '../powers/schema';
import { VERB_IDS } from '../special-verbs';
import { LIMITS } from '../species/limits';
import { BuildSchema, SpeciesSchema } from '../species/schema';
import { TEMPLATE_IDS } from '../templates';
import { EDITABLE_STATS } from './edits';
import { MOST_ITEMS } from './items';
import { DESCRIPTION_NAME_LENGTH, MOST_FREE_POINTS } from './limits';

const build = BuildSchema.entries;
const training = v.pick(BuildSchema, ['trained', 'powerVerbs', 'powerNouns']).entries;
const step = whole(LIMITS.step.min, LIMITS.step.max);

const nameOf = (owner: string, longest: number) =>
  v.pipe(
    v.string(),
    v.trim(),
    v.nonEmpty(`${owner} needs a name.`),
    v.maxLength(longest, `${owner}’s name can have at most ${longest} characters.`),
  );

const template = {
  id: v.picklist(TEMPLATE_IDS),
  name: v.string(),
  title: v.string(),
  lifeBonus: build.lifeBonus,
  speedBonus: build.speedBonus,
};

const templateSchema = v.variant('form', [
  v.object({
    ...template,
    ...training,
    form: v.literal('living'),
    wornArmor: build.wornArmor,
    weaponSteps: whole(0),
  }),
  v.object({ ...template, form: v.literal('mindless') }),
  v.object({
    ...template,
    form: v.literal('bodiless'),
    armor: build.naturalArmor,
    inborn: build.inborn,
    attacks: v.array(v.object({ fromEl: whole(0), verb: v.picklist(VERB_IDS) })),
  }),
  v.object({
    ...template,
    form: v.literal('fleshless'),
    naturalArmor: build.naturalArmor,
    clawStep: v.object({ tiny: step, small: step, medium: step, large: step, huge: step }),
  }),
]);

export const itemSchema = v.object({
  ...training,
  id: v.string(),
  name: nameOf('An item', LIMITS.nameLength),
  immuneTo: build.immuneTo,
});

/** A template's title may have made the name longer than a typed one can be. */
export const sheetBuildSchema = v.object({ ...build, name: v.string() });

export const sheetSchema = v.object({
  build: sheetBuildSchema,
  templates: v.array(templateSchema),
  description: v.string(),
  ep: whole(0),
  wounds: whole(0),
  spentPp: whole(0),
  favourites: v.array(powerSchema),
  effects: v.array(effectSchema),
  freePoints: whole(0, MOST_FREE_POINTS),
  edits: v.record(v.picklist(EDITABLE_STATS), whole()),
  items: v.pipe(v.array(itemSchema), v.maxLength(MOST_ITEMS)),
});

export const descriptionSchema = v.object({
  ...training,
  ...v.pick(SpeciesSchema, ['id', 'picture', 'blurb', 'lifeBonus', 'speedBonus']).entries,
  name: nameOf('A description', DESCRIPTION_NAME_LENGTH),
  armor: v.custom<keyof typeof ARMOR>(
    (armor) => typeof armor === 'string' && Object.hasOwn(ARMOR, armor),
    'Armor is cloth, leather, chain or plate.',
  ),
  weaponId: v.string(),
  immuneTo: v.optional(build.immuneTo),
  freePoints: v.message(
    whole(0, MOST_FREE_POINTS),
    `Free points must be a whole number from 0 to ${MOST_FREE_POINTS}.`,
  ),
  house: v.boolean(),
});

/** The data as the schema reads it, or a refusal that names the first thing wrong. */
export function checked<Schema extends v.GenericSchema>(schema: Schema, data: unknown) {
  const parsed = v.safeParse(schema, data);
  return parsed.success ? parsed.output : refuse(parsed.issues[0].message);
}
