import * as v from 'valibot';
import { gameSchemas, whole } from '../../engine/party/schema';
import { ATTRIBUTES, MOST_DOLLARS, MOST_XP } from './rules/charts';

const gear = v.object({
  name: v.string(),
  /** Added to damage. Anything with none is no weapon. */
  bonus: whole(0, 4),
  jammed: v.boolean(),
});

/** An unwelcome event that a Luck roll could still take back. */
const misfortune = v.union([
  v.object({ kind: v.picklist(['death', 'penalty']) }),
  v.object({ kind: v.literal('damage'), amount: whole(1) }),
  v.object({ kind: v.picklist(['jam', 'loss']), item: gear }),
]);

const sheet = v.object({
  /** Null for enemies, who have no bonuses and no Luck. */
  scores: v.nullable(v.object(v.entriesFromList(ATTRIBUTES, whole(2, 28)))),
  hitPoints: whole(1),
  /** A foe whose hit points are drawn as it joins a fight. */
  rollsHitPoints: v.boolean(),
  wounds: whole(0),
  xp: whole(0, MOST_XP),
  level: whole(0),
  money: whole(0, MOST_DOLLARS),
  /** All the money ever gained. */
  income: whole(0, MOST_DOLLARS),
  gear: v.array(gear),
  /** Carried to the next use roll. */
  nextUse: whole(),
  misfortunes: v.array(misfortune),
  /** A borderline use roll that may be rolled again. */
  borderline: v.nullable(
    v.object({ total: whole(), carried: whole(), item: v.nullable(v.string()) }),
  ),
});

const stance = v.object({
  nextAttack: whole(),
  /** The very last roll brought a misfortune. */
  justHurt: v.optional(v.boolean()),
});

const field = v.object({
  /** Who strikes first. */
  first: v.nullable(v.string()),
});

export type Gear = v.InferOutput<typeof gear>;
export type Misfortune = v.InferOutput<typeof misfortune>;
export type Sheet = v.InferOutput<typeof sheet>;

export const schemas = gameSchemas('opigs-foe', sheet, stance, field);
