import * as v from 'valibot';
import { BODIES } from '../../../../engine/solo/bodies';
import { KINDS, SIZES } from '../build';
import { POWER_NOUNS, POWER_VERBS } from '../power-words';
import { VERB_IDS } from '../special-verbs';
import { TEMPLATE_IDS } from '../templates';
import { WEAPON_USES } from '../weapons';
import { LIMITS } from './limits';
import { HABITATS, type Species } from './species';

function whole(what: string, { min, max }: { min: number; max: number }) {
  const message = `${what} must be a whole number from ${min} to ${max}.`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

function text(what: string, longest: number) {
  return v.pipe(
    v.string(`${what} must be text.`),
    v.trim(),
    v.maxLength(longest, `${what} can have at most ${longest} characters.`),
  );
}

export const name = (owner: string) =>
  v.pipe(text(`${owner}’s name`, LIMITS.nameLength), v.nonEmpty(`${owner} needs a name.`));
const rank = whole('A rank', LIMITS.rank);

export const AttackSchema = v.object({
  name: name('An attack'),
  step: whole('A damage step', LIMITS.step),
  use: v.picklist(WEAPON_USES),
  reach: v.message(
    v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
    'Reach must be from 0 to 100.',
  ),
  held: v.boolean(),
});

export const BuildSchema = v.object({
  name: name('A creature'),
  picture: text('A picture', LIMITS.nameLength),
  kind: v.picklist(KINDS),
  size: v.picklist(SIZES),
  body: v.picklist(BODIES),
  hands: v.boolean(),
  wings: v.boolean(),
  lifeBonus: whole('The life bonus', LIMITS.bonus),
  speedBonus: whole('The speed bonus', LIMITS.bonus),
  naturalArmor: whole('Natural armor', LIMITS.armor),
  wornArmor: whole('Worn armor', LIMITS.armor),
  attacks: v.pipe(
    v.array(AttackSchema),
    v.maxLength(LIMITS.attacks, `A creature can have at most ${LIMITS.attacks} attacks.`),
  ),
  inborn: v.record(v.picklist(VERB_IDS), rank),
  trained: v.record(v.picklist(VERB_IDS), rank),
  immuneTo: text('The harm it resists', LIMITS.nameLength),
  powerVerbs: v.record(v.picklist(POWER_VERBS), rank),
  powerNouns: v.record(v.picklist(POWER_NOUNS), rank),
});

export const SpeciesSchema = v.object({
  ...BuildSchema.entries,
  id: v.pipe(v.string(), v.nonEmpty()),
  usualEl: whole('The usual level', LIMITS.el),
  habitats: v.array(v.picklist(HABITATS)),
  blurb: text('The description', LIMITS.blurbLength),
  boss: v.boolean(),
  templates: v.array(v.picklist(TEMPLATE_IDS)),
}) satisfies v.GenericSchema<unknown, Species>;
