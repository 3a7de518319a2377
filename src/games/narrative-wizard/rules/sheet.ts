import type { PartyPlay } from '../../../engine/party/game';
import type { Character, Party } from '../../../engine/party/party';
import { fitted, type SheetForm } from '../../../engine/party/sheet-form';

export const ABILITIES = ['Strength', 'Intellect', 'Dexterity', 'Haleness'] as const;
export type Ability = (typeof ABILITIES)[number];

export const POOLS = ['Health', 'Mana', 'Stamina'] as const;
export type Pool = (typeof POOLS)[number];

/** `reach` is in squares. */
export const SPELLS = {
  Fire: {
    reach: Infinity,
    effect: 'A d12 to one target in sight. It lights things, but can’t Burn.',
  },
  Ice: { reach: Infinity, effect: 'A d12 to one target, and a push of 1 square.' },
  Lightning: { reach: 10, effect: 'A d12 to all in a line of 10 squares.' },
  Poison: { reach: 6, effect: 'Half a d12 to all in a 5 × 5 cloud, centred within 4 squares.' },
  Darkness: { reach: 5, effect: 'Half a d12 of your Health, added to a d12 within 5 squares.' },
  Light: { reach: Infinity, effect: 'Heals anyone in sight by a d12 and Intellect.' },
  Sound: { reach: 6, effect: 'A d12 to each enemy within 6 squares ahead.' },
};
export type Spell = keyof typeof SPELLS;

export const CONDITIONS = {
  Burn: 'Half a d12, past all armor, on each move or attack.',
  Charmed: 'Attacks allies on command.',
  Frozen: 'Half Movement, until six turns spent still.',
  Paralysis: 'Can’t act. A save each turn.',
  Poison: 'The poisoner’s Intellect in damage each turn, until cured.',
  Staggered: 'Loses one turn.',
};
export type Condition = keyof typeof CONDITIONS;

export interface Sheet {
  bonuses: Record<Ability, number>;
  pools: Record<Pool, number>;
  spent: Record<Pool, number>;
  armorValue: number;
  armorScore: number;
  spellArmor: number | null;
  /** In squares. */
  movement: number;
  dice: number;
  magicDice: number;
  /** The magic attribute, which gives the first spell. */
  attribute: Spell;
  learned: Spell[];
  perks: string;
  coins: number;
  /** What its physical and ranged hits force a save against. */
  inflicts: Condition | null;
  /** The Intellect bonus behind each condition that it has. */
  sources: Partial<Record<Condition, number>>;
}

export interface Stance {
  moved: boolean;
  acted: boolean;
  guarding: boolean;
  /** Dice lent by allies for the next attack. */
  assistance: number;
  displayed: boolean;
  turnsInCloud: number;
  turnsStill: number;
}

export interface Field {
  foesFirst: boolean;
  /** In this combat phase. */
  turns: number;
  clouds: { centre: number; intellect: number }[];
}

export const PHASES = ['plot', 'shopping', 'rest', 'side quest'] as const;

export interface Telling {
  phase: (typeof PHASES)[number];
  /** Theatric displays for each character in a storytelling phase, and those made, by id. */
  limit: number;
  made: Record<string, number>;
}

export type Display = 'damage' | 'reroll';

export const GAITS = ['move', 'run', 'side step'] as const;

interface Aimed {
  actor: string;
  target?: string;
  /** The turn stays open after the attack, for the move. */
  moveAfter?: boolean;
  display?: Display | null;
}

export type WizardMove = Aimed &
  (
    | { type: 'attack'; with: 'physical' | 'ranged' | Spell }
    | { type: 'stride'; gait: (typeof GAITS)[number]; away: boolean }
    | { type: 'defend' }
    | { type: 'assist' }
    | { type: 'flee' }
    | { type: 'challenge'; ability: Ability; rating: number }
    | { type: 'save'; condition: Condition; intellect: number }
  );

export type MoveOf<Type extends WizardMove['type']> = Extract<WizardMove, { type: Type }>;

export interface Wizard {
  sheet: Sheet;
  stance: Stance;
  field: Field;
  move: WizardMove;
  content: null;
  shared: Telling;
}

export type Fighter = Character<Wizard>;
export type WizardParty = Party<Wizard>;
export type WizardPlay = PartyPlay<Wizard>;

export const FEET_A_SQUARE = 5;
export const ATTACK_COST = 2;
export const MOST_COINS = 1e9;
export const MOST_PERKS_LENGTH = 10_000;

export const PLAIN_SHEET: Sheet = {
  bonuses: { Strength: 1, Intellect: 1, Dexterity: 1, Haleness: 1 },
  pools: { Health: 30, Mana: 10, Stamina: 10 },
  spent: { Health: 0, Mana: 0, Stamina: 0 },
  armorValue: 6,
  armorScore: 2,
  spellArmor: null,
  movement: 6,
  dice: 1,
  magicDice: 1,
  attribute: 'Fire',
  learned: [],
  perks: '',
  coins: 0,
  inflicts: null,
  sources: {},
};

export const fittedPerks = (perks: string): string =>
  fitted(perks, 'The list of perks and gear', MOST_PERKS_LENGTH);

export const wizardForm: SheetForm<Wizard> = {
  complete: (sheet) => ({ ...sheet, perks: fittedPerks(sheet.perks) }),
};

export const left = ({ sheet }: Fighter, pool: Pool): number =>
  Math.max(0, sheet.pools[pool] - sheet.spent[pool]);

/** Less than 0 gives back. */
export function drain(fighter: Fighter, pool: Pool, amount: number): void {
  const full = fighter.sheet.pools[pool];
  fighter.sheet.spent[pool] = Math.max(0, Math.min(full, full - left(fighter, pool) + amount));
}

export const spellsOf = ({ attribute, learned }: Sheet): Spell[] => [
  ...new Set([attribute, ...learned]),
];

export const has = ({ conditions }: Fighter, condition: Condition): boolean =>
  conditions.includes(condition);

export const halved = (rolled: number): number => Math.ceil(rolled / 2);
