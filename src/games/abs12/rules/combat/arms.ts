import { freeName } from '../../../../engine/party/roster';
import { listRanks } from '../levels';
import { statsOf, type Sheet } from '../sheet';
import { SPECIAL_VERBS, VERB_IDS, type VerbId } from '../special-verbs';
import { naturalAttack, type Attack, type WeaponUse } from '../weapons';
import type { Harm } from './attack';

/** Anything to attack with, short of a power: a weapon or an attack verb. */
export interface Arm extends Pick<Harm, 'harm' | 'step' | 'bonus' | 'condition' | 'drains'> {
  key: string;
  name: string;
  use: WeaponUse;
  reach: number;
  /** The length of a firecone. */
  lineFt?: number;
}

const UNARMED = naturalAttack('Unarmed', 1);
const WITHOUT_STEEL = /staff|club|sling|net|bola|unarmed/i;

function weaponArm({ name, step, use, reach, held }: Attack): Arm {
  const harm = held && !WITHOUT_STEEL.test(name) ? `${name} steel` : name;
  return { key: `attack:${name}`, name, step, use, reach, harm };
}

/** Two attacks of one name are "Claws" and "Claws 2", so that either can be chosen. */
function weaponArms(attacks: readonly Attack[]): Arm[] {
  const arms: Arm[] = [];
  for (const attack of attacks)
    arms.push(weaponArm({ ...attack, name: freeName(arms, attack.name) }));
  return arms;
}

function verbArm(id: VerbId, rank: number, el: number): Arm {
  const { name, ranged, condition } = SPECIAL_VERBS[id];
  return {
    key: `verb:${id}`,
    name,
    harm: name,
    step: rank,
    use: ranged ? 'ranged' : 'melee',
    reach: ranged ? 1 : 0,
    condition,
    drains: id === 'drain-touch',
    ...(id === 'firecone' && { lineFt: 10 * Math.max(1, el), bonus: Math.max(0, el - 1) }),
  };
}

export function armsOf(sheet: Sheet): Arm[] {
  const { attacks, verbs, el } = statsOf(sheet);
  const verbArms = listRanks(VERB_IDS, verbs)
    .filter(({ id }) => SPECIAL_VERBS[id].kind === 'attack')
    .map(({ id, rank }) => verbArm(id, rank, el));
  const bodiless = sheet.templates.some(({ form }) => form === 'bodiless');
  const unarmed = attacks.length === 0 && !bodiless && (sheet.build.hands || verbArms.length === 0);
  return [...weaponArms(attacks), ...verbArms, ...(unarmed ? [weaponArm(UNARMED)] : [])];
}
