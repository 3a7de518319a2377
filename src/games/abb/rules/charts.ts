import { keysOf } from '../../../engine/words';

/** Each trait's base, and the experience that +1 costs. Healing and Magic begin as none. */
export const TRAITS = {
  'Hit points': { base: 10, cost: 1 },
  Speed: { base: 6, cost: 5 },
  Offense: { base: 0, cost: 5 },
  Defense: { base: 10, cost: 5 },
  Stealth: { base: 0, cost: 5 },
  Perception: { base: 10, cost: 5 },
  Healing: { base: 0, cost: 5 },
  Survival: { base: 0, cost: 5 },
  Magic: { base: 0, cost: 10 },
  Defiance: { base: 10, cost: 10 },
};
export type Trait = keyof typeof TRAITS;
export const TRAIT_NAMES = keysOf(TRAITS);

export const byTrait = <T>(of: (trait: Trait) => T) =>
  Object.fromEntries(TRAIT_NAMES.map((trait) => [trait, of(trait)])) as Record<Trait, T>;

export const WEAPONS = { Unarmed: 0, 'One-handed': 2, 'Two-handed': 4, 'Two weapons': 4 };
export const TAKE_BOTH_HANDS: (keyof typeof WEAPONS)[] = ['Two-handed', 'Two weapons'];
export const ARMORS = { 'No armor': 0, Leather: 1, Mail: 2, Plate: 3 };

/** The Survival target for befriending it. */
export const TEMPERS = { Friendly: 5, Wary: 10, Fierce: 15, Hostile: 20 };

export const EFFECTS = [
  'attack',
  'shield',
  'dispel',
  'invisibility',
  'divination',
  'teleport',
] as const;

export const DICE = ['1d20', '3d6'] as const;
export type Dice = (typeof DICE)[number];
