import { distanceBetween, isFoe } from '../../../../engine/party/party';
import { refuse } from '../../../../engine/refusal';
import type { Abs12Party, Abs12Play, Fighter } from '../sheet';
import { fighterToAct, fighterToFace } from './fighters';
import type { StrideMove } from './moves';
import { movementLeft, movementOf } from './numbers';

/** 1 or −1. The engaged face the way that their side came in. */
export const directionTo = (from: Fighter, to: Fighter): number =>
  Math.sign(to.position - from.position) || (isFoe(from) ? -1 : 1);

export function stride(fighter: Fighter, feet: number): void {
  fighter.position += feet;
  fighter.stance.moved += Math.abs(feet);
}

export const canRun = ({ actions, stance }: Fighter): boolean => actions >= stance.turnActions;

export function planStride(party: Abs12Party, move: StrideMove) {
  const mover = fighterToAct(party, move.actor);
  const target = fighterToFace(party, mover, move.target);
  const distance = distanceBetween(mover, target);
  const closing = move.type === 'close';
  if (closing && distance === 0) refuse(`${mover.name} is already engaged with ${target.name}.`);
  if (move.run && !canRun(mover)) refuse(`A run takes a whole turn, and ${mover.name} has acted.`);
  const allowed = move.run ? 2 * movementOf(mover) - mover.stance.moved : movementLeft(mover);
  if (allowed <= 0) refuse(`${mover.name} has no Movement left this turn.`);
  return { mover, target, closing, feet: closing ? Math.min(allowed, distance) : allowed };
}

export function performStride(play: Abs12Play, move: StrideMove): void {
  const { mover, target, closing, feet } = planStride(play.party, move);
  stride(mover, feet * directionTo(mover, target) * (closing ? 1 : -1));
  if (move.run) mover.actions = 0;
  if (play.party.fight) play.party.fight.apart = true;
  const distance = distanceBetween(mover, target);
  const [walks, runs] = closing ? ['closes on', 'runs at'] : ['falls back from', 'runs from'];
  play.show({
    kind: 'move',
    actor: mover.name,
    prompt: `${mover.name} ${move.run ? runs : walks} ${target.name}`,
    headline: distance === 0 ? 'Engaged' : `${distance} ft apart`,
    sum: `${feet} ft covered`,
  });
}
