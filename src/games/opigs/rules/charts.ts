export const ATTRIBUTES = ['Beef', 'Brains', 'Hammer', 'Coruba', 'Luck'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** The lowest score of each column of the attribute table. */
export const BANDS = [2, 3, 5, 8, 13, 18, 23, 26, 28];

/** 1 to 9: the languages that Brains gives, and the tenths of a chance that Luck does. */
export const bandOf = (score: number): number => BANDS.filter((low) => score >= low).length;

export const WEAPON_GRADES = [
  { name: 'Wimpy weapon', price: 50, bonus: 1 },
  { name: 'Normal weapon', price: 150, bonus: 2 },
  { name: 'Beefy weapon', price: 500, bonus: 3 },
  { name: 'Mega weapon', price: 1500, bonus: 4 },
];
export const SUNDRY = { name: 'Anything else', price: 10, bonus: 0 };

export const MOST_XP = 1e6;
export const MOST_DOLLARS = 1e9;

type Dice = readonly [count: number, sides: number];

export interface ResultRow {
  name: string;
  /** In the guide, and under the headline. */
  effect: string;
  damage?: Dice;
  selfHarm?: Dice;
  /** Carried to the opponent's next attack, or to the user's next use roll. */
  carries?: number;
  special?: 'kill' | 'die' | 'jam' | 'destroy' | 'windfall' | 'again';
}

const SELF: Dice = [2, 4];

/** Both tables go from a total of 1 or less up to 12 or more. */
export const ATTACK_TABLE: readonly [ResultRow, ...ResultRow[]] = [
  { name: 'Critical backfire', effect: 'The attacker dies.', special: 'die' },
  { name: 'Critical jam', effect: 'The weapon is useless.', special: 'jam' },
  { name: 'Self hit', effect: '2d4 to the attacker.', selfHarm: SELF },
  { name: 'Bad miss', effect: 'The opponent’s next attack is at +1.', carries: 1 },
  { name: 'Miss', effect: '' },
  { name: 'Near miss', effect: 'The opponent’s next attack is at −1.', carries: -1 },
  { name: 'Scratch', effect: 'd4 damage.', damage: [1, 4] },
  { name: 'Hit', effect: '2d4 damage.', damage: [2, 4] },
  { name: 'Good hit', effect: '2d6 damage.', damage: [2, 6] },
  { name: 'Excellent hit', effect: '2d8 damage.', damage: [2, 8] },
  { name: 'Critical hit', effect: '2d10 damage.', damage: [2, 10] },
  { name: 'Instant kill', effect: 'The opponent dies.', special: 'kill' },
];

export const USE_TABLE: readonly [ResultRow, ...ResultRow[]] = [
  { name: 'Critical failure', effect: 'The user dies.', special: 'die' },
  { name: 'Massive failure', effect: 'The equipment is destroyed.', special: 'destroy' },
  { name: 'Severe failure', effect: '2d4 to the user.', selfHarm: SELF },
  { name: 'Bad failure', effect: 'The next use roll is at −1.', carries: -1 },
  { name: 'Failure', effect: '' },
  { name: 'Borderline failure', effect: 'It may be rolled again, once.', special: 'again' },
  { name: 'Borderline success', effect: 'It may be rolled again, once.', special: 'again' },
  { name: 'Success', effect: '' },
  { name: 'Good success', effect: 'The next use roll is at +1.', carries: 1 },
  { name: 'Excellent success', effect: 'The next use roll is at +2.', carries: 2 },
  { name: 'Amazing success', effect: 'It works twice as well.' },
  { name: 'Critical success', effect: 'It brings in $1000.', special: 'windfall' },
];

export const rowAt = (table: typeof USE_TABLE, total: number): ResultRow =>
  table[Math.min(12, total) - 1] ?? table[0];

export const isSuccess = (total: number): boolean => total >= 7;
