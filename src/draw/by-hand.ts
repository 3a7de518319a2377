import type { Drawn } from './draw';

/** What the player has entered for one action. */
export interface Hand {
  values: readonly number[];
  /** "Draw for me": virtual dice finish the action. */
  finish?: boolean;
}

/** Stops an action that has used up the entered values. It is run again with one more. */
export class ValueNeeded extends Error {
  constructor(
    readonly sides: number,
    readonly purpose: string,
    readonly soFar: Drawn[],
  ) {
    super(purpose);
  }
}
