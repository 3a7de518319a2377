import * as v from 'valibot';
import { whole } from '../../rules/party/schema';
import type { RollTable } from '../../tables/table';

export const tableSchema: v.GenericSchema<RollTable> = v.object({
  id: v.string(),
  name: v.string(),
  die: v.string(),
  fromZero: v.optional(v.literal(true)),
  rows: v.array(v.object({ low: whole(), high: whole(), text: v.string() })),
  folder: v.optional(v.string()),
  credit: v.optional(v.string()),
});
