import { deed, fighterMaking, otherTarget, toneFor } from '../../../../engine/party/combat';
import { moveRule } from '../../../../engine/party/moves';
import { areEnemies, characterIn } from '../../../../engine/party/party';
import { spendActions } from '../../../../engine/party/turns';
import { refuse } from '../../../../engine/refusal';
import { statsOf, type Abs12Party, type Abs12Play, type Abs12Rules } from '../sheet';
import type { FlyMove, RescueMove } from './moves';
import { defenseOf, speedOf } from './numbers';

function planRescue(rules: Abs12Rules, party: Abs12Party, move: RescueMove) {
  const rescuer = fighterMaking(rules, party, move);
  const rank = statsOf(rescuer.sheet).verbs.rescue || refuse(`${rescuer.name} can’t rescue.`);
  const ally = otherTarget(rules, party, move);
  if (areEnemies(rescuer, ally)) refuse('Only an ally can be rescued.');
  if (ally.stance.rescuers.some(({ id }) => id === rescuer.id)) {
    refuse(`${rescuer.name} is already guarding ${ally.name}.`);
  }
  return { rescuer, ally, rank };
}

export const rescueRule = moveRule({
  plan: planRescue,
  apply(play, { rescuer, ally, rank }) {
    const from = defenseOf(ally);
    ally.stance.rescuers.push({ id: rescuer.id, rank });
    spendActions(rescuer);
    play.show({
      ...deed('rescue', rescuer, `guards ${ally.name}`),
      headline: `Defense +${rank}`,
      tone: toneFor(rescuer, true),
      meaning: `Until ${rescuer.name}’s next turn.`,
      sum: `${from} + ${rank} rescue = ${defenseOf(ally)}`,
    });
  },
});

function planFlight(rules: Abs12Rules, party: Abs12Party, move: FlyMove) {
  const flier = fighterMaking(rules, party, move);
  if (!statsOf(flier.sheet).flying && !flier.stance.flying) refuse(`${flier.name} can’t fly.`);
  return flier;
}

/** Like any moving, it costs no action. */
export const flightRule = moveRule({
  plan: planFlight,
  apply(play, flier) {
    const flying = (flier.stance.flying = !flier.stance.flying);
    play.show({
      ...deed('move', flier, flying ? 'takes off' : 'lands'),
      headline: flying ? 'In the air' : 'On the ground',
      sum: `Defense ${defenseOf(flier)}, Speed ${speedOf(flier)}`,
    });
  },
});

export function leaveHiding(play: Abs12Play, { id }: { id: string }): void {
  const { name, stance } = characterIn(play.party, id);
  if (stance.hidden === 0) refuse(`${name} isn’t hidden.`);
  stance.hidden = 0;
  play.report({ kind: 'effect', headline: `${name} comes out of hiding` });
}
