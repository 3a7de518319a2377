import * as v from 'valibot';
import { FIGHT_OUTCOMES, PRESENCES, ROLES } from './party';
import { MOST_CHARACTERS } from './roster';

export const whole = (min = -1e9, max = 1e9) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export interface GameSchemas {
  party: v.GenericSchema;
  /** For each kind in the manifest's `library`. */
  library?: Record<string, v.GenericSchema>;
}

/** A stored party, given the schemas of the pieces that its game owns. */
export function partySchema(
  sheet: v.GenericSchema,
  stance: v.GenericSchema,
  field: v.GenericSchema,
  shared: v.GenericSchema = v.null(),
): v.GenericSchema {
  const character = v.object({
    id: v.string(),
    name: v.string(),
    picture: v.string(),
    role: v.picklist(ROLES),
    sheet,
    conditions: v.array(v.string()),
    notes: v.string(),
    mourned: v.boolean(),
    presence: v.picklist(PRESENCES),
    actions: whole(0),
    position: v.pipe(v.number(), v.finite()),
    stance,
  });
  const fight = v.object({
    id: v.string(),
    round: whole(0),
    order: v.array(v.array(v.string())),
    turn: whole(0),
    apart: v.boolean(),
    outcome: v.nullable(v.picklist(FIGHT_OUTCOMES)),
    field,
  });
  return v.object({
    version: whole(1),
    characters: v.pipe(
      v.array(character),
      v.maxLength(MOST_CHARACTERS),
      v.check(
        (all) => new Set(all.map(({ id }) => id)).size === all.length,
        'two characters share an id',
      ),
    ),
    fight: v.nullable(fight),
    shared: v.optional(shared),
  });
}

/** For a game whose bestiary is a list of `Foe`, kept in the library under `foeKind`. */
export function gameSchemas(
  foeKind: string,
  ...pieces: Parameters<typeof partySchema>
): GameSchemas {
  const foe = v.object({
    id: v.string(),
    name: v.pipe(v.string(), v.trim(), v.nonEmpty('Give it a name first.')),
    picture: v.string(),
    blurb: v.string(),
    boss: v.optional(v.boolean()),
    sheet: pieces[0],
  });
  return { party: partySchema(...pieces), library: { [foeKind]: foe } };
}
