import * as v from 'valibot';
import { gameSchemas, whole } from '../../engine/party/schema';
import { MOST_DOLLARS, MOST_XP, type Sheet } from './rules/sheet';

const score = whole(2, 28);
const gear = v.object({ name: v.string(), bonus: whole(0, 4), jammed: v.boolean() });

const sheet: v.GenericSchema<Sheet> = v.object({
  scores: v.nullable(
    v.object({ Beef: score, Brains: score, Hammer: score, Coruba: score, Luck: score }),
  ),
  hitPoints: whole(1),
  rollsHitPoints: v.boolean(),
  wounds: whole(0),
  xp: whole(0, MOST_XP),
  level: whole(0),
  money: whole(0, MOST_DOLLARS),
  income: whole(0, MOST_DOLLARS),
  gear: v.array(gear),
  nextUse: whole(),
  misfortunes: v.array(
    v.union([
      v.object({ kind: v.picklist(['death', 'penalty']) }),
      v.object({ kind: v.literal('damage'), amount: whole(1) }),
      v.object({ kind: v.picklist(['jam', 'loss']), item: gear }),
    ]),
  ),
  borderline: v.nullable(
    v.object({ total: whole(), carried: whole(), item: v.nullable(v.string()) }),
  ),
});

export const schemas = gameSchemas(
  'opigs-foe',
  sheet,
  v.object({ nextAttack: whole(), justHurt: v.optional(v.boolean()) }),
  v.object({ first: v.nullable(v.string()) }),
);
