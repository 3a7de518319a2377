import type { Draw } from '../../../draw/draw';
import { rollSum } from '../../../engine/party/combat';
import type { PartyPlay } from '../../../engine/party/game';
import type { Character, Party } from '../../../engine/party/party';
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

export interface Spell {
  name: string;
  effect: (typeof EFFECTS)[number];
  power: number;
  area: number;
  duration: number;
  element: string;
}

export interface ActiveSpell {
  spell: Spell;
  /** Whom it is centred on, and follows. Null for a place. */
  on: string | null;
  at: number;
  /** Away from the caster, unless a teleport was sent the other way. */
  direction: number;
  /** Still to come after this one. */
  rounds: number;
}

export const DICE = ['1d20', '3d6'] as const;
export type Dice = (typeof DICE)[number];

export interface Sheet {
  traits: Record<Trait, number>;
  /** All that was ever granted, spent or not. */
  experience: number;
  weapon: keyof typeof WEAPONS;
  missile: boolean;
  armor: keyof typeof ARMORS;
  shield: boolean;
  spells: Spell[];
  /** Null for anything but an animal or a plant. */
  temper: keyof typeof TEMPERS | null;
  weakTo: string;
  immuneTo: string;
  wounds: number;
  /** Rounds to live, while down and not bandaged. 0 is death. */
  dying: number | null;
  /** What Stealth has earned for the next attack. */
  surprise: number;
  /** As last chosen, for the rolls that the player isn't asked about. */
  dice: Dice;
  active: ActiveSpell[];
}

export interface Stance {
  aim: number;
  dodge: number;
  stepped: boolean;
  /** A round of healing under way. */
  tending: { patient: string; spoiled: boolean } | null;
}

export const TASKS = ['sneak', 'lock', 'survive', 'befriend'] as const;

interface Aimed {
  actor: string;
  target?: string;
  dice?: Dice;
}

export type AbbMove = Aimed &
  (
    | { type: 'attack'; missile: boolean }
    | { type: 'move' | 'step'; away: boolean }
    | { type: 'aim' | 'dodge' }
    | { type: 'heal' | 'bandage' }
    /** With a target, their Perception or temper takes the place of `against`. */
    | { type: 'check'; task: (typeof TASKS)[number]; against: number }
    | { type: 'cast'; spell: string; onPlace?: boolean; backwards?: boolean }
  );

export type MoveOf<Type extends AbbMove['type']> = AbbMove & { type: Type };

export interface Abb {
  sheet: Sheet;
  stance: Stance;
  field: null;
  move: AbbMove;
  content: null;
}

export type Fighter = Character<Abb>;
export type AbbParty = Party<Abb>;
export type AbbPlay = PartyPlay<Abb>;

export const LEAST_EXPERIENCE = 10;

export const PLAIN_SHEET: Sheet = {
  traits: byTrait((trait) => TRAITS[trait].base),
  experience: LEAST_EXPERIENCE,
  weapon: 'One-handed',
  missile: false,
  armor: 'No armor',
  shield: false,
  spells: [],
  temper: null,
  weakTo: '',
  immuneTo: '',
  wounds: 0,
  dying: null,
  surprise: 0,
  dice: '1d20',
  active: [],
};

export const hitPointsLeft = (sheet: Sheet): number =>
  Math.max(0, sheet.traits['Hit points'] - sheet.wounds);

/** A shield counts as armor. */
export const armorOf = (sheet: Sheet): number => ARMORS[sheet.armor] + Number(sheet.shield);

export const rollFor = (draw: Draw, fighter: Fighter, purpose: string, dice = fighter.sheet.dice) =>
  rollSum(draw, dice === '3d6' ? 3 : 1, dice === '3d6' ? 6 : 20, `${fighter.name}’s ${purpose}`);
