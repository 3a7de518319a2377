import { characterIn, inCombat, isFoe } from '../../../../engine/party/party';
import { refuse } from '../../../../engine/refusal';
import { count } from '../../../../engine/words';
import { endEffects } from '../powers/effects';
import { lifeLeft, type Abs12Party, type Abs12Play, type Fighter } from '../sheet';

export const HEALING_RATES = ['realistic', 'standard', 'cinematic'] as const;
export type HealingRate = (typeof HEALING_RATES)[number];

/** The heroes and companions who are alive. */
export const livingMembers = (party: Abs12Party): Fighter[] =>
  party.characters.filter((each) => !isFoe(each) && lifeLeft(each.sheet) > 0);

export interface Rest {
  /** Everyone, if missing. */
  id?: string;
  rate: HealingRate;
  /** Each has a full sleep in it. 0 is a short rest, which refills only PP. */
  days: number;
}

export function woundsAfter(wounds: number, { rate, days }: Rest): number {
  if (rate === 'realistic') return Math.max(0, wounds - days);
  return days > 0 ? 0 : wounds;
}

export function rest(play: Abs12Play, action: Rest): void {
  const { party } = play;
  if (inCombat(party)) refuse('No one can rest in the middle of a fight.');
  const one = action.id === undefined ? undefined : characterIn(party, action.id);
  if (one && lifeLeft(one.sheet) === 0) refuse(`${one.name} is dead.`);
  const resting = one ? [one] : livingMembers(party);
  if (resting.length === 0) refuse('No one is alive to rest.');
  for (const character of resting) {
    endEffects(character);
    character.sheet.wounds = woundsAfter(character.sheet.wounds, action);
    character.sheet.spentPp = 0;
  }
  const who = resting.length === 1 ? resting[0]?.name : 'The party';
  const span = ['a short while', 'the night'][action.days] ?? count(action.days, 'day');
  play.report({ kind: 'rest', headline: `${who} rests for ${span}` });
}
