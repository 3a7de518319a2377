import type { InferOutput } from 'valibot';
import type { drawnSchema } from './schema';

/** All that a rule knows about where its numbers come from. */
export interface Draw {
  /** One die, from 1 to `sides`. The purpose is shown to the player: "Batu's attack". */
  roll(sides: number, purpose: string): number;
  /** Dice read together to look something up. The printed table points blind for all of them. */
  lookUp<T>(read: () => T): T;
  /** Dims a die that was rolled but doesn't count. The latest roll is 1 back. */
  setAside(rollsBack: number): void;
}

/** One card, cell or die as it came up. A d100 from the deck is two of these. */
export type Drawn = InferOutput<typeof drawnSchema>;

/** A `Draw` for sources that keep no record and have no cells to point at. */
export function plainDraw(roll: Draw['roll']): Draw {
  return { roll, lookUp: (read) => read(), setAside: () => {} };
}
