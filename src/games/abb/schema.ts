import * as v from 'valibot';
import { gameSchemas, whole } from '../../engine/party/schema';
import { keysOf } from '../../engine/words';
import { ARMORS, byTrait, DICE, EFFECTS, TEMPERS, WEAPONS, type Sheet } from './rules/sheet';

const spell = v.object({
  name: v.string(),
  effect: v.picklist(EFFECTS),
  power: whole(0),
  area: whole(0),
  duration: whole(0),
  element: v.string(),
});

const sheet: v.GenericSchema<Sheet> = v.object({
  traits: v.object(byTrait((trait) => whole(trait === 'Hit points' ? 1 : 0))),
  experience: whole(0),
  weapon: v.picklist(keysOf(WEAPONS)),
  missile: v.boolean(),
  armor: v.picklist(keysOf(ARMORS)),
  shield: v.boolean(),
  spells: v.array(spell),
  temper: v.nullable(v.picklist(keysOf(TEMPERS))),
  weakTo: v.string(),
  immuneTo: v.string(),
  wounds: whole(0),
  dying: v.nullable(whole(0)),
  surprise: whole(0),
  dice: v.picklist(DICE),
  active: v.array(
    v.object({
      spell,
      on: v.nullable(v.string()),
      at: whole(),
      direction: whole(-1, 1),
      rounds: whole(0),
    }),
  ),
});

const stance = v.object({
  aim: whole(0),
  dodge: whole(0),
  stepped: v.boolean(),
  tending: v.nullable(v.object({ patient: v.string(), spoiled: v.boolean() })),
});

export const schemas = gameSchemas('abb-foe', sheet, stance, v.null());
