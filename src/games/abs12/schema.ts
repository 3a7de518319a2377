import * as v from 'valibot';
import { partySchema, whole } from '../../engine/party/schema';
import { templateSchema, weaponSchema } from './rules/catalogue-schemas';
import { descriptionSchema, sheetSchema } from './rules/heroes/sheet-schema';
import { VERB_IDS } from './rules/special-verbs';
import { SpeciesSchema } from './rules/species/schema';

const stanceSchema = v.object({
  initiative: v.nullable(whole()),
  fumbled: v.boolean(),
  hidden: whole(0),
  flying: v.boolean(),
  moved: whole(0),
  turnActions: whole(0),
  rescuers: v.array(v.object({ id: v.string(), rank: whole(0) })),
  tried: v.array(v.picklist(VERB_IDS)),
});

export const schemas = {
  party: partySchema(sheetSchema, stanceSchema, v.null()),
  library: {
    'abs12-species': SpeciesSchema,
    'abs12-description': descriptionSchema,
    'abs12-weapon': weaponSchema,
    'abs12-template': templateSchema,
  },
};
