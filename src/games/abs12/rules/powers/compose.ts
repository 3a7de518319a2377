import { ASPECTS, type Aspect, type Intent, type Power } from './power';

export type Word = 'verb' | 'noun';

export const aspectsFor = (intent: Intent): Aspect[] =>
  ASPECTS.filter((aspect) => aspect !== 'amount' || intent !== 'neither');

/** Taking the other word's aspect swaps the two. */
export function withAspect(power: Power, word: Word, aspect: Aspect): Power {
  const { verbAspect, nounAspect } = power;
  return word === 'verb'
    ? { ...power, verbAspect: aspect, nounAspect: aspect === nounAspect ? verbAspect : nounAspect }
    : { ...power, nounAspect: aspect, verbAspect: aspect === verbAspect ? nounAspect : verbAspect };
}

/** A power that neither harms nor heals trades its damage or healing for another aspect. */
export function withIntent(power: Power, intent: Intent): Power {
  const chosen = [power.verbAspect, power.nounAspect];
  const marked = { ...power, intent };
  if (intent !== 'neither' || !chosen.includes('amount')) return marked;
  const word = power.verbAspect === 'amount' ? 'verb' : 'noun';
  return withAspect(marked, word, chosen.includes('duration') ? 'range' : 'duration');
}
