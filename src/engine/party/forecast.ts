import type { Seed } from '../../draw/generator';
import type { Shares } from './danger';
import { MOST_ROUNDS, rehearsal, type Matchup } from './forecast-fight';
import type { Game } from './game';

export const FIGHTS = 2000;

/** Always the same, so that a fight gets the same forecast on every screen. No campaign's own. */
const SEED: Seed = [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x082efa98];

/** Counts of the fights played so far. */
export interface Tally {
  fights: number;
  /** With or without a death. */
  won: number;
  shares: Shares;
  /** How many lasted each number of rounds. */
  lengths: number[];
}

/** The rounds that the middle half of the fights lasted. */
export function likelyLength({ lengths, fights }: Tally): [number, number] {
  function roundsFor(share: number) {
    let over = 0;
    return lengths.findIndex((many) => (over += many) >= fights * share);
  }
  return [roundsFor(1 / 4), roundsFor(3 / 4)];
}

/** Gives the one running tally after each fight, so that a caller can show it or stop early. */
export function* forecast(rules: Game, matchup: Matchup, seed = SEED): Generator<Tally, void> {
  const playOne = rehearsal(rules, matchup, seed);
  const lengths = Array.from({ length: MOST_ROUNDS + 1 }, () => 0);
  const shares = { won: 0, escaped: 0, drawn: 0, lost: 0, death: 0 };
  const tally = { fights: 0, won: 0, shares, lengths };
  while (tally.fights < FIGHTS) {
    const { end, death, rounds } = playOne();
    tally.fights++;
    if (end === 'won') tally.won++;
    shares[death ? 'death' : end]++;
    lengths[rounds] = (lengths[rounds] ?? 0) + 1;
    yield tally;
  }
}
