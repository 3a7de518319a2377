import * as v from 'valibot';
import { whole } from '../../../../engine/party/schema';
import { POWER_NOUNS, POWER_VERBS } from '../power-words';
import { ASPECTS, INTENTS } from './power';

export const powerSchema = v.object({
  verb: v.picklist(POWER_VERBS),
  noun: v.picklist(POWER_NOUNS),
  intent: v.picklist(INTENTS),
  verbAspect: v.picklist(ASPECTS),
  verbRank: whole(1),
  nounAspect: v.picklist(ASPECTS),
  nounRank: whole(1),
});

export const effectSchema = v.object({ name: v.string(), armor: whole(0), rounds: whole(1) });
