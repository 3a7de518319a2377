import type { VerbId } from '../special-verbs';
import type { Against, CheckMove } from './check-move';

const MODERATE: Against = { type: 'difficulty', difficulty: 'moderate' };

/** Fear, and a song at someone else, are opposed by their skilled check. The rest are moderate. */
export function verbCheck(actor: string, verb: VerbId, target?: string): CheckMove {
  const move: CheckMove = {
    type: 'check',
    actor,
    skill: verb,
    favor: 'balanced',
    against: MODERATE,
  };
  if (verb === 'herborize') return { ...move, target: target ?? actor };
  const opposed = verb === 'fear' || (verb === 'sing' && target !== actor);
  if (!opposed || target === undefined) return move;
  const against: Against = { type: 'opponent', who: target, skill: 'skilled', favor: 'balanced' };
  return { ...move, target, against };
}
