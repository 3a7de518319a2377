import type { Draw } from '../../../draw/draw';
import { rollSum } from '../../../engine/party/combat';
import type { PartyPlay } from '../../../engine/party/game';
import type { Character, Party } from '../../../engine/party/party';

export const ATTRIBUTES = ['Beef', 'Brains', 'Hammer', 'Coruba', 'Luck'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** The lowest score of each column of the attribute table. */
export const BANDS = [2, 3, 5, 8, 13, 18, 23, 26, 28];

/** 1 to 9: the languages that Brains gives, and the tenths of a chance that Luck does. */
export const bandOf = (score: number): number => BANDS.filter((low) => score >= low).length;

export interface Gear {
  name: string;
  /** Added to damage. Anything with none is no weapon. */
  bonus: number;
  jammed: boolean;
}

export const WEAPON_GRADES = [
  { name: 'Wimpy weapon', price: 50, bonus: 1 },
  { name: 'Normal weapon', price: 150, bonus: 2 },
  { name: 'Beefy weapon', price: 500, bonus: 3 },
  { name: 'Mega weapon', price: 1500, bonus: 4 },
];
export const SUNDRY = { name: 'Anything else', price: 10, bonus: 0 };

/** An unwelcome event that a Luck roll could still take back. */
export type Misfortune =
  | { kind: 'death' | 'penalty' }
  | { kind: 'damage'; amount: number }
  | { kind: 'jam' | 'loss'; item: Gear };

export interface Sheet {
  /** Null for enemies, who have no bonuses and no Luck. */
  scores: Record<Attribute, number> | null;
  hitPoints: number;
  /** A foe whose hit points are drawn as it joins a fight. */
  rollsHitPoints: boolean;
  wounds: number;
  xp: number;
  level: number;
  money: number;
  /** All the money ever gained. */
  income: number;
  gear: Gear[];
  /** Carried to the next use roll. */
  nextUse: number;
  misfortunes: Misfortune[];
  /** A borderline use roll that may be rolled again. */
  borderline: { total: number; carried: number; item: string | null } | null;
}

export type OpigsMove =
  | { type: 'attack'; actor: string; target?: string; weapon: string | null }
  | { type: 'use'; actor: string; item: string | null; untilSettled?: boolean }
  | { type: 'again'; actor: string }
  /** Against one of the sheet's misfortunes, by its place, or against something in the story. */
  | { type: 'luck'; actor: string; against: number | null };

export interface Opigs {
  sheet: Sheet;
  stance: {
    nextAttack: number;
    /** The very last roll brought a misfortune. */
    justHurt?: boolean;
  };
  /** Who strikes first. */
  field: { first: string | null };
  move: OpigsMove;
  content: null;
}

export type Pig = Character<Opigs>;
export type OpigsParty = Party<Opigs>;
export type OpigsPlay = PartyPlay<Opigs>;

export const MOST_XP = 1e6;
export const MOST_DOLLARS = 1e9;

export const PLAIN_SHEET: Sheet = {
  scores: null,
  hitPoints: 8,
  rollsHitPoints: false,
  wounds: 0,
  xp: 0,
  level: 0,
  money: 0,
  income: 0,
  gear: [],
  nextUse: 0,
  misfortunes: [],
  borderline: null,
};

export const bonusOf = ({ scores }: Pick<Sheet, 'scores'>, attribute: Attribute): number =>
  scores ? bandOf(scores[attribute]) - 5 : 0;

export const hitPointsLeft = ({ hitPoints, wounds }: Sheet): number =>
  Math.max(0, hitPoints - wounds);

/** Levels come at square numbers of XP. */
export const levelFor = (xp: number): number => Math.floor(Math.sqrt(xp));

const HIT_DICE = [20, 12, 10, 8, 6, 4];

/** A d6 says how many dice, and so which: 1d20, 2d12, and on to 6d4. */
export function rollHitPoints(draw: Draw, sheet: Pick<Sheet, 'scores'>, name: string): number {
  const dice = draw.roll(6, `${name}’s hit dice`);
  const rolled = rollSum(draw, dice, HIT_DICE[dice - 1] ?? 4, `${name}’s hit points`);
  return Math.max(1, rolled + dice * bonusOf(sheet, 'Coruba'));
}

/** The best first. */
export const workingWeapons = ({ gear }: Sheet): Gear[] =>
  gear.filter(({ bonus, jammed }) => bonus > 0 && !jammed).toSorted((a, b) => b.bonus - a.bonus);
