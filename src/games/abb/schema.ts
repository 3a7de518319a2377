import * as v from 'valibot';
import { gameSchemas, whole } from '../../engine/party/schema';
import { keysOf } from '../../engine/words';
import { ARMORS, byTrait, DICE, EFFECTS, TEMPERS, WEAPONS } from './rules/charts';

const spell = v.object({
  name: v.string(),
  effect: v.picklist(EFFECTS),
  power: whole(0),
  area: whole(0),
  duration: whole(0),
  element: v.string(),
});

const activeSpell = v.object({
  spell,
  /** Whom it is centred on, and follows. Null for a place. */
  on: v.nullable(v.string()),
  at: whole(),
  /** Away from the caster, unless a teleport was sent the other way. */
  direction: whole(-1, 1),
  /** Still to come after this one. */
  rounds: whole(0),
});

const sheet = v.object({
  traits: v.object(byTrait((trait) => whole(trait === 'Hit points' ? 1 : 0))),
  /** All that was ever granted, spent or not. */
  experience: whole(0),
  weapon: v.picklist(keysOf(WEAPONS)),
  missile: v.boolean(),
  armor: v.picklist(keysOf(ARMORS)),
  shield: v.boolean(),
  spells: v.array(spell),
  /** Null for anything but an animal or a plant. */
  temper: v.nullable(v.picklist(keysOf(TEMPERS))),
  weakTo: v.string(),
  immuneTo: v.string(),
  wounds: whole(0),
  /** Rounds to live, while down and not bandaged. 0 is death. */
  dying: v.nullable(whole(0)),
  /** What Stealth has earned for the next attack. */
  surprise: whole(0),
  /** As last chosen, for the rolls that the player isn't asked about. */
  dice: v.picklist(DICE),
  active: v.array(activeSpell),
});

const stance = v.object({
  aim: whole(0),
  dodge: whole(0),
  stepped: v.boolean(),
  /** A round of healing under way. */
  tending: v.nullable(v.object({ patient: v.string(), spoiled: v.boolean() })),
});

export type Spell = v.InferOutput<typeof spell>;
export type ActiveSpell = v.InferOutput<typeof activeSpell>;
export type Sheet = v.InferOutput<typeof sheet>;

export const schemas = gameSchemas('abb-foe', sheet, stance, v.null());
