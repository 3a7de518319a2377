import { heldAttack, WEAPONS, type ListedWeapon } from '../weapons';
import type { Species } from './species';

/** A house creature, holding the player's version of each of our weapons. */
export function rearmed(creature: Species, weapons: readonly ListedWeapon[]): Species {
  const attacks = creature.attacks.map((attack) => {
    const ours = WEAPONS.find(({ name }) => attack.held && name === attack.name);
    const current = ours && weapons.find(({ id }) => id === ours.id);
    return current ? heldAttack(current) : attack;
  });
  return { ...creature, attacks };
}
