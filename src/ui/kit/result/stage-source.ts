import { createContext, type VNode } from 'preact';
import type { Drawn } from '../../../draw/draw';

/** The source that a screen's main action draws from, for its result to lay on the stage. */
export const StageSource = createContext<{
  pile?: (alone: boolean) => VNode;
  grid?: (justRead: readonly Drawn[]) => VNode;
}>({});
