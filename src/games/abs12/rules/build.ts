import type { InferOutput } from 'valibot';
import type { buildSchema } from './schemas';

export const SIZES = ['tiny', 'small', 'medium', 'large', 'huge'] as const;
export type Size = (typeof SIZES)[number];

export const KINDS = [
  'humanoid',
  'beast',
  'monster',
  'dragon',
  'giant',
  'plant',
  'construct',
  'spirit',
  'undead',
] as const;
/** Flavour, except that every humanoid moves at the same pace. */
export type Kind = (typeof KINDS)[number];

/** What is learned, and so missing at EL 0. */
export type Training = Pick<Build, 'trained' | 'powerVerbs' | 'powerNouns'>;

/** All that a creature or a hero is, whatever its level. It refers to no catalogue. */
export type Build = InferOutput<typeof buildSchema>;

export const UNTRAINED: Training = { trained: {}, powerVerbs: {}, powerNouns: {} };

export const PLAIN_BUILD: Build = {
  name: '',
  picture: 'wolf-head',
  kind: 'beast',
  size: 'medium',
  body: 'four-legged',
  hands: false,
  wings: false,
  lifeBonus: 0,
  speedBonus: 0,
  naturalArmor: 0,
  wornArmor: 0,
  attacks: [],
  inborn: {},
  immuneTo: '',
  ...UNTRAINED,
};
