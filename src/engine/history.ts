import type { PlayState } from './campaign';
import type { Entry, Result } from './entry';

export const UNDO_STEPS = 200;

/** Steps are numbered as they are made. Those up to `done` are in force; later ones are undone. */
export interface History {
  /** Steps up to this one can no longer be undone. */
  forgotten: number;
  done: number;
  newest: number;
  /** The run of stepper taps that the latest step is, while another tap could still join it. */
  run?: { key: string; entry: Result };
}

/** The other side of one action: the state before it or, once it is undone, after it. */
export interface Step {
  campaign: string;
  slot: number;
  label: string;
  state: PlayState;
  positions: number[];
  /** The action's journal entries, while it is undone. */
  entries: Entry[];
}

export const NO_HISTORY: History = { forgotten: 0, done: 0, newest: 0 };

/** Steps take turns in a ring of rows, so the oldest is overwritten and none needs deleting. */
export const slotOf = (step: number): number => step % UNDO_STEPS;

export const canUndo = (history: History): boolean => history.done > history.forgotten;
export const canRedo = (history: History): boolean => history.done < history.newest;

export function withNewStep({ forgotten, done }: History): History {
  const step = done + 1;
  return { forgotten: Math.max(forgotten, step - UNDO_STEPS), done: step, newest: step };
}
