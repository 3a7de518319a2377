import type { Report } from '../rule';
import { characterIn, isFighting, type Move, type Party } from './party';

/** Tells what a game's check takes in a fight, such as "the turn": beside its odds, and in its report. */
export function checkCosting(cost: string) {
  const applies = (party: Party, { actor }: Move) => isFighting(party, characterIn(party, actor));
  return {
    caveat: (party: Party, move: Move) => (applies(party, move) ? `Takes ${cost}` : undefined),
    told: (party: Party, move: Move): Pick<Report, 'lines'> =>
      applies(party, move) ? { lines: [`In a fight, that takes ${cost}.`] } : {},
  };
}
