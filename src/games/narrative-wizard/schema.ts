import * as v from 'valibot';
import { gameSchemas, whole } from '../../engine/party/schema';
import { keysOf } from '../../engine/words';
import {
  ABILITIES,
  CONDITIONS,
  MOST_COINS,
  PHASES,
  POOLS,
  SPELLS,
  type Sheet,
} from './rules/sheet';

const spell = v.picklist(keysOf(SPELLS));
const condition = v.picklist(keysOf(CONDITIONS));
const dice = whole(1, 20);

const sheet: v.GenericSchema<Sheet> = v.object({
  bonuses: v.object(v.entriesFromList(ABILITIES, whole())),
  pools: v.object({ Health: whole(1), Mana: whole(0), Stamina: whole(0) }),
  spent: v.object(v.entriesFromList(POOLS, whole(0))),
  armorValue: whole(0),
  armorScore: whole(0),
  spellArmor: v.nullable(whole(0)),
  movement: whole(1),
  dice,
  magicDice: dice,
  attribute: spell,
  learned: v.array(spell),
  perks: v.string(),
  coins: whole(0, MOST_COINS),
  inflicts: v.nullable(condition),
  sources: v.record(condition, whole()),
});

const stance = v.object({
  ...v.entriesFromList(['moved', 'acted', 'guarding', 'displayed'], v.boolean()),
  ...v.entriesFromList(['assistance', 'turnsInCloud', 'turnsStill'], whole(0)),
});

const field = v.object({
  foesFirst: v.boolean(),
  turns: whole(0),
  clouds: v.array(v.object({ centre: whole(), intellect: whole() })),
});

const telling = v.object({
  phase: v.picklist(PHASES),
  limit: whole(0),
  made: v.record(v.string(), whole(0)),
});

export const schemas = gameSchemas('narrative-wizard-foe', sheet, stance, field, telling);
