import * as v from 'valibot';
import { noData, promptsSchema } from '../../engine/entry-schema';
import { partySchema, whole } from '../../engine/party/schema';
import { templateSchema, weaponSchema } from './rules/catalogue-schemas';
import { descriptionSchema, sheetSchema } from './rules/heroes/sheet-schema';
import { HEALING_RATES } from './rules/heroes/rest';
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

const checkOutcome = v.picklist(['fumble', 'failure', 'success', 'spectacular']);

const entries = {
  check: v.object({
    outcome: checkOutcome,
    success: v.boolean(),
    /** The situation drawn. */
    value: whole(),
    /** What the charts say of it, under every lens. */
    reading: v.optional(v.object({ adjective: v.string(), prompts: promptsSchema })),
  }),
  attack: v.object({
    outcome: v.picklist(['fumble', 'short', 'miss', 'hit', 'spectacular']),
    situation: whole(),
    attack: whole(),
    defenseDraw: v.optional(whole()),
    damage: whole(),
    dealt: whole(),
  }),
  cast: v.object({ situation: whole(), outcome: checkOutcome, amount: whole() }),
  rescue: noData,
};

const options = {
  /** Standard, unless set. */
  healing: v.optional(v.picklist(HEALING_RATES)),
};

declare module '../../engine/entry' {
  interface GameKinds {
    abs12: typeof entries;
  }
}

declare module '../../engine/campaign' {
  interface GameOptions extends v.InferOutput<v.ObjectSchema<typeof options, undefined>> {}
}

export const schemas = {
  entries,
  options,
  state: partySchema(sheetSchema, stanceSchema, v.null()),
  library: {
    'abs12-species': SpeciesSchema,
    'abs12-description': descriptionSchema,
    'abs12-weapon': weaponSchema,
    'abs12-template': templateSchema,
  },
};
