import * as v from 'valibot';
import { whole } from '../../../src/draw/schema';

const entries = { watch: v.object({ pintsBurnt: whole(1) }) };

declare module '../../../src/engine/entry' {
  interface GameKinds {
    lighthouse: typeof entries;
  }
}

export const schemas = {
  // Its `version` and `characters` are a lamp's, and must not be taken for a party's.
  state: v.object({
    pints: whole(0),
    version: v.string(),
    characters: v.array(v.object({ flashes: whole(1) })),
  }),
  entries,
  options: { weather: v.optional(v.picklist(['clear', 'fog'])) },
  library: { 'lighthouse-ship': v.object({ id: v.string(), name: v.string(), masts: whole(0) }) },
};

export type Lamp = v.InferOutput<typeof schemas.state>;
