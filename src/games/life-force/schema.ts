import * as v from 'valibot';
import { gameSchemas, whole } from '../../engine/party/schema';
import { FATAL_FAILURES, MOVEMENT_FT, STATS, type Sheet } from './rules/sheet';

const sheet: v.GenericSchema<Sheet> = v.object({
  stats: v.object(v.entriesFromList(STATS, whole())),
  skills: v.array(v.string()),
  armor: whole(0),
  ranged: v.boolean(),
  kills: v.boolean(),
  lifeForce: whole(1),
  wounds: whole(0),
  failedSaves: v.nullable(whole(0, FATAL_FAILURES)),
});

const stance = v.object({
  initiative: v.nullable(whole()),
  dodging: v.boolean(),
  moved: whole(0, MOVEMENT_FT),
  acted: v.boolean(),
});

export const schemas = gameSchemas('life-force-foe', sheet, stance, v.null());
