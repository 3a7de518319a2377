import * as v from 'valibot';
import { partySchema, whole } from '../party/schema';
import { sheetSchema } from './heroes/sheet-schema';
import { VERB_IDS } from './special-verbs';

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

export const abs12PartySchema = partySchema(sheetSchema, stanceSchema, v.null());
