import { keysOf } from '../words';

export const DANGER_WORDS = {
  trivial: 'Trivial',
  easy: 'Easy',
  fair: 'Fair',
  hard: 'Hard',
  deadly: 'Deadly',
  overwhelming: 'Overwhelming',
};
export type Danger = keyof typeof DANGER_WORDS;

/** The least percentage of fights won with nobody dead. */
export const LEAST_WINS = { trivial: 97, easy: 90, fair: 75, hard: 50 };
/** Below them all, this percentage with a death tells deadly from overwhelming. */
const DEADLY_FROM = 25;

/** A fight in which one of the party dies counts under `death` alone, however it ends. */
export const SHARES = ['won', 'escaped', 'drawn', 'lost', 'death'] as const;
export type Share = (typeof SHARES)[number];

/** How many fights went each way. */
export type Shares = Record<Share, number>;

const totalOf = (shares: Shares) => SHARES.reduce((sum, share) => sum + shares[share], 0);

export const percentOf = (shares: Shares, share: Share): number =>
  (100 * shares[share]) / totalOf(shares);

export function dangerOf(shares: Shares): Danger {
  const wins = percentOf(shares, 'won');
  return (
    keysOf(LEAST_WINS).find((danger) => wins >= LEAST_WINS[danger]) ??
    (percentOf(shares, 'death') >= DEADLY_FROM ? 'deadly' : 'overwhelming')
  );
}

const BOUNDS: Partial<Record<Share, number[]>> = {
  won: Object.values(LEAST_WINS),
  death: [DEADLY_FROM],
};

/** They add up to 100. None is rounded up to a bound, where it would belie the word beside it. */
export function wholePercents(shares: Shares): Shares {
  const whole = { ...shares };
  for (const share of SHARES) whole[share] = Math.floor(percentOf(shares, share));
  const claimOf = (share: Share) =>
    BOUNDS[share]?.includes(whole[share] + 1) ? -1 : percentOf(shares, share) - whole[share];
  const roundedUp = SHARES.filter((share) => shares[share] > 0)
    .toSorted((a, b) => claimOf(b) - claimOf(a))
    .slice(0, 100 - totalOf(whole));
  for (const share of roundedUp) whole[share]++;
  return whole;
}
