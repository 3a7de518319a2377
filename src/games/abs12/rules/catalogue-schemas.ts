import * as v from 'valibot';
import { sheetSchema } from './heroes/sheet-schema';
import { AttackSchema, name, SpeciesSchema } from './species/schema';
import { TEMPLATES } from './templates';

export const weaponSchema = v.object({
  ...v.pick(AttackSchema, ['step', 'use', 'reach']).entries,
  id: SpeciesSchema.entries.id,
  name: name('A weapon'),
});

export const templateSchema = v.pipe(
  sheetSchema.entries.templates.item,
  v.check(
    ({ id, form }) => TEMPLATES.some((ours) => ours.id === id && ours.form === form),
    'A template can’t change into another kind of template.',
  ),
  v.check(
    (template) =>
      template.form !== 'bodiless' ||
      template.attacks.every(({ fromEl }, at, all) => fromEl > (all[at - 1]?.fromEl ?? -1)),
    'Each haunting must start at a higher level than the one before.',
  ),
);
