import { statsOf, type Fighter } from '../sheet';

function onTheMove({ sheet, stance }: Fighter) {
  const stats = statsOf(sheet);
  return (stance.flying && stats.flying) || stats;
}

export const rescueBonus = ({ rescuers }: Fighter['stance']): number =>
  rescuers.reduce((sum, { rank }) => sum + rank, 0);

/** With flight, rescuers and the armor of powers. */
export function defenseOf(fighter: Fighter): number {
  const armor = fighter.sheet.effects.reduce((sum, effect) => sum + effect.armor, 0);
  return Math.max(0, onTheMove(fighter).defense.value + rescueBonus(fighter.stance) + armor);
}

export const speedOf = (fighter: Fighter): number => onTheMove(fighter).speed.value;

export const actionsOf = (fighter: Fighter): number => onTheMove(fighter).actions.value;

/** Feet a turn. */
export const movementOf = (fighter: Fighter): number => onTheMove(fighter).movement.value;

export const movementLeft = (fighter: Fighter): number =>
  Math.max(0, movementOf(fighter) - fighter.stance.moved);

const SAME_HARM: Record<string, string> = {
  heat: 'fire',
  flame: 'fire',
  fireball: 'fire',
  firecone: 'fire',
  ice: 'cold',
  frost: 'cold',
  venom: 'poison',
  metal: 'steel',
  iron: 'steel',
};

const harmsIn = (text: string): string[] =>
  (text.toLowerCase().match(/\p{L}+/gu) ?? []).map((word) =>
    Object.hasOwn(SAME_HARM, word) ? (SAME_HARM[word] ?? word) : word,
  );

/** What immunize takes off a harm that is described in words: "Fireball", "Longsword steel". */
export function resistance({ sheet }: Fighter, harm: string): number {
  const { verbs, immuneTo } = statsOf(sheet);
  if (!verbs.immunize) return 0;
  const dealt = harmsIn(harm);
  const resisted = immuneTo.split(/,| and | or /).map(harmsIn);
  const named = resisted.some(
    (words) => words.length > 0 && words.every((word) => dealt.includes(word)),
  );
  return named ? verbs.immunize : 0;
}
