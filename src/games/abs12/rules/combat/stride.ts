import { deed, fighterMaking, otherTarget, walk } from '../../../../engine/party/combat';
import { moveRule } from '../../../../engine/party/moves';
import { distanceBetween } from '../../../../engine/party/party';
import { refuse } from '../../../../engine/refusal';
import type { Abs12Party, Abs12Play, Abs12Rules, Fighter } from '../sheet';
import type { StrideMove } from './moves';
import { movementLeft, movementOf } from './numbers';

/** A walk that is counted against the turn's Movement. */
export function stride(
  play: Abs12Play,
  mover: Fighter,
  other: Fighter,
  feet: number,
  away = false,
) {
  mover.stance.moved += walk(play, mover, other, feet, away);
}

export const canRun = ({ actions, stance }: Fighter): boolean => actions >= stance.turnActions;

function planStride(rules: Abs12Rules, party: Abs12Party, move: StrideMove) {
  const mover = fighterMaking(rules, party, move);
  const target = otherTarget(rules, party, move);
  const distance = distanceBetween(mover, target);
  const closing = move.type === 'close';
  if (closing && distance === 0) refuse(`${mover.name} is already engaged with ${target.name}.`);
  if (move.run && !canRun(mover)) refuse(`A run takes a whole turn, and ${mover.name} has acted.`);
  const allowed = move.run ? 2 * movementOf(mover) - mover.stance.moved : movementLeft(mover);
  if (allowed <= 0) refuse(`${mover.name} has no Movement left this turn.`);
  return { mover, target, closing, feet: closing ? Math.min(allowed, distance) : allowed };
}

export const strideRule = moveRule({
  plan: planStride,
  apply(play, { mover, target, closing, feet }, move) {
    stride(play, mover, target, feet, !closing);
    if (move.run) mover.actions = 0;
    const distance = distanceBetween(mover, target);
    const [walks, runs] = closing ? ['closes on', 'runs at'] : ['falls back from', 'runs from'];
    play.show({
      ...deed('move', mover, `${move.run ? runs : walks} ${target.name}`),
      headline: distance === 0 ? 'Engaged' : `${distance} ft apart`,
      sum: `${feet} ft covered`,
    });
  },
});
