import * as v from 'valibot';
import type { RollTable } from '../../tables/table';

/** A table may be saved with problems, such as a range far beyond its die, to be fixed later. */
const roll = v.pipe(v.number(), v.finite());

export const tableSchema: v.GenericSchema<RollTable> = v.object({
  id: v.string(),
  name: v.string(),
  die: v.string(),
  fromZero: v.optional(v.literal(true)),
  rows: v.array(v.object({ low: roll, high: roll, text: v.string() })),
  folder: v.optional(v.string()),
  credit: v.optional(v.string()),
});
