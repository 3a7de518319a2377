import type { InferOutput } from 'valibot';
import type { Favor } from '../../../../draw/favor';
import type { PowerVerb } from '../power-words';
import type { effectSchema, powerSchema } from '../schemas';

export const INTENTS = ['harm', 'heal', 'neither'] as const;
export type Intent = (typeof INTENTS)[number];

/** `amount` is damage or healing, as the intent has it. */
export const ASPECTS = ['amount', 'range', 'armor', 'size', 'duration'] as const;
export type Aspect = (typeof ASPECTS)[number];

/** Each rank is the one used, which may be below the one known. */
export type Power = InferOutput<typeof powerSchema>;

/** A power still at work on a character. */
export type Effect = InferOutput<typeof effectSchema>;

export interface CastMove {
  type: 'cast';
  actor: string;
  /** Without one, the power is cast at something in the story. */
  target?: string;
  power: Power;
  /** Out of a fight only: in one, the fighters' positions tell. */
  distanceFt?: number;
  favor?: Favor;
  defenderFavor?: Favor;
}

export const FEET_PER_RANK = 10;
export const TOP_RANGE_RANK = 6;

const SUGGESTED_INTENTS: Partial<Record<PowerVerb, Intent>> = {
  'heal/repair': 'heal',
  'injure/hinder': 'harm',
  destroy: 'harm',
  'drain/absorb': 'harm',
};

export const suggestedIntent = (verb: PowerVerb): Intent => SUGGESTED_INTENTS[verb] ?? 'neither';

/** Also its cost in PP. */
export const powerLevel = (power: Power): number => Math.max(power.verbRank, power.nounRank);

/** 0 for an aspect that wasn't chosen. */
export function rankIn(power: Power, aspect: Aspect): number {
  if (power.verbAspect === aspect) return power.verbRank;
  return power.nounAspect === aspect ? power.nounRank : 0;
}

/** Its step on the damage ladder, or 0 if it neither harms nor heals. */
export const stepOf = (power: Power): number =>
  power.intent === 'neither' ? 0 : Math.max(1, rankIn(power, 'amount'));

/** 0 is touch. */
export const rangeFtOf = (power: Power): number =>
  Math.min(TOP_RANGE_RANK, rankIn(power, 'range')) * FEET_PER_RANK;

export const unitsOf = (power: Power): number => Math.max(1, rankIn(power, 'size'));

/** The same for two powers that are alike in every way. */
export const powerKey = (power: Power): string =>
  [
    power.verb,
    power.noun,
    power.intent,
    power.verbAspect,
    power.verbRank,
    power.nounAspect,
    power.nounRank,
  ].join(':');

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
