import type { InferOutput } from 'valibot';
import type { attackSchema, weaponSchema } from './schemas';

export const WEAPON_USES = ['melee', 'thrown', 'ranged'] as const;
/** A thrown weapon also serves in melee. */
export type WeaponUse = (typeof WEAPON_USES)[number];

export type Weapon = Omit<Attack, 'held'>;

export type ListedWeapon = InferOutput<typeof weaponSchema>;

/** A weapon as someone has it: in the hand, or part of the body. */
export type Attack = InferOutput<typeof attackSchema>;

function weapon(name: string, step: number, use: WeaponUse = 'melee', reach = 0): ListedWeapon {
  return { id: name.toLowerCase().replaceAll(' ', '-'), name, step, use, reach };
}

export const WEAPONS: readonly ListedWeapon[] = [
  weapon('Unarmed', 1),
  weapon('Dagger', 1, 'thrown', 1),
  weapon('Dart', 1, 'thrown', 1),
  weapon('Shuriken', 1, 'thrown', 1),
  weapon('Blowgun', 1, 'ranged', 1.5),
  weapon('Net', 1, 'thrown', 0.25),
  weapon('Bola', 1, 'thrown', 1),
  weapon('Staff', 2),
  weapon('Club', 2),
  weapon('Sling', 2, 'ranged', 2),
  weapon('Light hammer', 2, 'thrown', 1),
  weapon('Mace', 3),
  weapon('Short sword', 3),
  weapon('Handaxe', 3, 'thrown', 1),
  weapon('Shortspear', 3, 'thrown', 1),
  weapon('Javelin', 3, 'thrown', 2),
  weapon('Hand crossbow', 3, 'ranged', 2),
  weapon('Shortbow', 3, 'ranged', 4),
  weapon('Longsword', 4),
  weapon('Trident', 4, 'thrown', 1),
  weapon('Light crossbow', 4, 'ranged', 4),
  weapon('Longbow', 4, 'ranged', 10),
  weapon('Greatsword', 5),
  weapon('Greataxe', 5),
];

export function naturalAttack(name: string, step: number): Attack {
  return { name, step, use: 'melee', reach: 0, held: false };
}

/** A copy, so that editing the list of weapons never changes who already holds one. */
export function heldAttack({ name, step, use, reach }: Weapon): Attack {
  return { name, step, use, reach, held: true };
}

export function longestRangeFt({ reach }: Pick<Weapon, 'reach'>): number {
  return reach * COLUMNS * COLUMN_FT;
}

/** The range row: each column is 10 ft further and 3 harder. */
const COLUMN_FT = 10;
const COLUMNS = 6;
const TARGET_PER_COLUMN = 3;

/** What a shot must reach at this distance. Undefined past the last column. */
export function rangeTarget(distanceFt: number, reach: number): number | undefined {
  const column = distanceFt <= 0 ? 1 : Math.ceil(distanceFt / (COLUMN_FT * reach));
  return column <= COLUMNS ? column * TARGET_PER_COLUMN : undefined;
}
