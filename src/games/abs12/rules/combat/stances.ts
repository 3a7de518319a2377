import { areEnemies, characterIn, isFoe } from '../../../../engine/party/party';
import { spendActions } from '../../../../engine/party/turns';
import { refuse } from '../../../../engine/refusal';
import { statsOf, type Abs12Party, type Abs12Play } from '../sheet';
import { fighterToAct, fighterToFace } from './fighters';
import type { FlyMove, RescueMove } from './moves';
import { defenseOf, speedOf } from './numbers';

export function planRescue(party: Abs12Party, move: RescueMove) {
  const rescuer = fighterToAct(party, move.actor);
  const rank = statsOf(rescuer.sheet).verbs.rescue || refuse(`${rescuer.name} can’t rescue.`);
  const ally = fighterToFace(party, rescuer, move.target);
  if (areEnemies(rescuer, ally)) refuse('Only an ally can be rescued.');
  if (ally.stance.rescuers.some(({ id }) => id === rescuer.id)) {
    refuse(`${rescuer.name} is already guarding ${ally.name}.`);
  }
  return { rescuer, ally, rank };
}

export function performRescue(play: Abs12Play, move: RescueMove): void {
  const { rescuer, ally, rank } = planRescue(play.party, move);
  const from = defenseOf(ally);
  ally.stance.rescuers.push({ id: rescuer.id, rank });
  spendActions(rescuer);
  play.show({
    kind: 'rescue',
    actor: rescuer.name,
    prompt: `${rescuer.name} guards ${ally.name}`,
    headline: `Defense +${rank}`,
    tone: isFoe(rescuer) ? 'bad' : 'good',
    meaning: `Until ${rescuer.name}’s next turn.`,
    sum: `${from} + ${rank} rescue = ${defenseOf(ally)}`,
  });
}

export function planFlight(party: Abs12Party, move: FlyMove) {
  const flier = fighterToAct(party, move.actor);
  if (!statsOf(flier.sheet).flying && !flier.stance.flying) refuse(`${flier.name} can’t fly.`);
  return flier;
}

/** Like any moving, it costs no action. */
export function performFlight(play: Abs12Play, move: FlyMove): void {
  const flier = planFlight(play.party, move);
  const flying = (flier.stance.flying = !flier.stance.flying);
  play.show({
    kind: 'move',
    actor: flier.name,
    prompt: `${flier.name} ${flying ? 'takes off' : 'lands'}`,
    headline: flying ? 'In the air' : 'On the ground',
    sum: `Defense ${defenseOf(flier)}, Speed ${speedOf(flier)}`,
  });
}

export function leaveHiding(play: Abs12Play, { id }: { id: string }): void {
  const { name, stance } = characterIn(play.party, id);
  if (stance.hidden === 0) refuse(`${name} isn’t hidden.`);
  stance.hidden = 0;
  play.report({ kind: 'effect', headline: `${name} comes out of hiding` });
}
