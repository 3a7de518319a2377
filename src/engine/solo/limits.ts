import { refuse } from '../refusal';
import { count } from '../words';

export const MOST_QUESTION_LENGTH = 500;
/** A scene's title, or its goal. */
export const MOST_SCENE_TEXT_LENGTH = 200;

/** Trims typed words, and refuses too many. `what` starts the refusal: "A question". */
export function within(most: number, what: string, typed: string): string {
  const text = typed.trim();
  return text.length <= most ? text : refuse(`${what} holds at most ${count(most, 'character')}.`);
}
