import { characterIn, isFighting, ongoingFight } from '../../../../engine/party/party';
import { refuse } from '../../../../engine/refusal';
import { lifeLeft, type Abs12Party, type Fighter } from '../sheet';

/** The actor of a move that only a fight allows. */
export function fighterToAct(party: Abs12Party, id: string): Fighter {
  const fighter = characterIn(party, id);
  const fight = ongoingFight(party) ?? refuse('That needs a fight. Add a foe, and start one.');
  if (fight.outcome) refuse('The fight is over.');
  if (!isFighting(party, fighter)) refuse(`${fighter.name} is not in the fight.`);
  if (fighter.actions > 0) return fighter;
  return refuse(
    lifeLeft(fighter.sheet) === 0 ? `${fighter.name} is dead.` : `It isn’t ${fighter.name}’s turn.`,
  );
}

/** Someone else, alive and in the fight. */
export function fighterToFace(party: Abs12Party, actor: Fighter, id?: string): Fighter {
  const target = characterIn(party, id);
  if (target === actor) refuse(`Choose someone other than ${actor.name}.`);
  if (lifeLeft(target.sheet) === 0) refuse(`${target.name} is already dead.`);
  if (target.presence !== 'in') refuse(`${target.name} is not in the fight.`);
  return target;
}
