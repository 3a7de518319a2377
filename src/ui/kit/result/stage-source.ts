import { createContext, type VNode } from 'preact';
import type { Drawn } from '../../../draw/draw';

/** What the printed table has to share the stage with. */
export type Company = 'few words' | 'words' | 'figure';

/** The source that a screen's main action draws from, for its result to lay on the stage. */
export const StageSource = createContext<{
  /** Lies beside a result's cards. */
  pile?: VNode;
  /** Lies on a stage with no result. */
  alone?: VNode;
  grid?: (justRead: readonly Drawn[], company: Company) => VNode;
}>({});
