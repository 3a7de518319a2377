import type { Play } from '../play';

/** One conditional answer, and how the player worded its condition. */
export interface Link {
  answer: string;
  wording: string;
}

/** A question that hangs on a chain of conditions. Settling the last link settles them all. */
export interface Condition {
  id: string;
  question: string;
  plot: boolean;
  links: Link[];
}

/** Most conditions are let go unsettled, and every tap saves the list. */
export const MOST_OPEN_CONDITIONS = 20;

const isWorded = ({ question, links }: Condition) => question || links.some((link) => link.wording);

export function openCondition(play: Play, question: string, answer: string, plot: boolean): string {
  const { conditions } = play.story;
  if (conditions.length >= MOST_OPEN_CONDITIONS) {
    const unworded = conditions.findIndex((condition) => !isWorded(condition));
    conditions.splice(Math.max(unworded, 0), 1);
  }
  const id = play.newId();
  conditions.push({ id, question, plot, links: [{ answer, wording: '' }] });
  return id;
}
