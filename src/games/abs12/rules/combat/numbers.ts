import { statsOf, type Fighter } from '../sheet';

function onTheMove({ sheet, stance }: Fighter) {
  const stats = statsOf(sheet);
  return (stance.flying && stats.flying) || stats;
}

/** With flight, rescuers and the armor of powers. */
export function defenseOf(fighter: Fighter): number {
  const rescue = fighter.stance.rescuers.reduce((sum, { rank }) => sum + rank, 0);
  const armor = fighter.sheet.effects.reduce((sum, effect) => sum + effect.armor, 0);
  return Math.max(0, onTheMove(fighter).defense.value + rescue + armor);
}

export const speedOf = (fighter: Fighter): number => onTheMove(fighter).speed.value;

export const actionsOf = (fighter: Fighter): number => onTheMove(fighter).actions.value;

/** Feet a turn. */
export const movementOf = (fighter: Fighter): number => onTheMove(fighter).movement.value;

export const movementLeft = (fighter: Fighter): number =>
  Math.max(0, movementOf(fighter) - fighter.stance.moved);
