import type { GameUpgrade } from '../../../src/engine/game-format';

const PINTS_A_GALLON = 8;

/** Version 1 counted oil in gallons, had a flag for fog, and listed a ship's masts by name. */
const toVersion2: GameUpgrade = {
  state: ({ gallons, ...lamp }: any) => ({ ...lamp, pints: gallons * PINTS_A_GALLON }),
  options: ({ foggy, ...options }) => ({ ...options, weather: foggy ? 'fog' : 'clear' }),
  entries: {
    watch: (entry: any) => ({
      ...entry,
      data: { pintsBurnt: entry.data.gallons * PINTS_A_GALLON },
    }),
  },
  library: { 'lighthouse-ship': (ship: any) => ({ ...ship, masts: ship.masts.length }) },
};

export const upgrades = { 2: toVersion2 };
