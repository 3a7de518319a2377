import * as v from 'valibot';

/** A table may be saved with problems, such as a range far beyond its die, to be fixed later. */
const roll = v.pipe(v.number(), v.finite());

export const tableSchema = v.object({
  id: v.string(),
  name: v.string(),
  /** A dice expression: "d12", "2d6", "d66". */
  die: v.string(),
  /** The die counts from 0: a d10 gives 0 to 9. */
  fromZero: v.optional(v.literal(true)),
  rows: v.array(v.object({ low: roll, high: roll, text: v.string() })),
  folder: v.optional(v.string()),
  /** Whose it is: "House", or an author and a licence. */
  credit: v.optional(v.string()),
});
