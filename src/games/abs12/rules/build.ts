import type { Body } from '../../../engine/solo/bodies';
import type { PowerNoun, PowerVerb } from './power-words';
import type { Ranks } from './ranks';
import type { VerbId } from './special-verbs';
import type { Attack } from './weapons';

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
export interface Training {
  trained: Ranks<VerbId>;
  powerVerbs: Ranks<PowerVerb>;
  powerNouns: Ranks<PowerNoun>;
}

/** All that a creature or a hero is, whatever its level. It refers to no catalogue. */
export interface Build extends Training {
  name: string;
  picture: string;
  kind: Kind;
  size: Size;
  body: Body;
  hands: boolean;
  /** Whether its flight, if it has any, depends on wings. */
  wings: boolean;
  lifeBonus: number;
  speedBonus: number;
  naturalArmor: number;
  wornArmor: number;
  attacks: Attack[];
  inborn: Ranks<VerbId>;
  /** The harm that its immunize names. */
  immuneTo: string;
}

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
