import { fightersOf, isFoe } from '../../../../engine/party/party';
import { turnsByScore } from '../../../../engine/party/turns';
import { lifeLeft, type Abs12Party, type Abs12Play, type Fighter } from '../sheet';
import { actionsOf, speedOf } from './numbers';

const livingIn = (party: Abs12Party) => fightersOf(party).filter(({ sheet }) => lifeLeft(sheet));

function drawInitiative(play: Abs12Play, newcomers: Fighter[]): void {
  const drawn = newcomers.map((fighter) => {
    const { name } = fighter;
    const [die, speed] = [play.draw.roll(12, `${name}’s initiative`), speedOf(fighter)];
    const score = (fighter.stance.initiative = die + speed);
    return { name, score, sum: `${name}: ${die} + ${speed} = ${score}` };
  });
  const best = Math.max(...drawn.map(({ score }) => score));
  const first = drawn.filter(({ score }) => score === best).map(({ name }) => name);
  const opening = play.party.fight?.round === 1;
  const tied = first.length > 1;
  const leader = tied ? 'A tie for first' : `${first[0]} goes first`;
  const report = {
    kind: 'initiative' as const,
    prompt: 'Initiative',
    headline: opening ? leader : 'Joining the fray',
    meaning: opening && tied ? `${first.join(' and ')} act together.` : undefined,
    sum: drawn.map(({ sum }) => sum).join(' · '),
  };
  // A latecomer's draw doesn't push the last blow off the screen.
  if (opening) play.show(report);
  else play.report(report);
}

/** Initiative is drawn once a fight, so only newcomers draw. */
export function orderRound(play: Abs12Play): string[][] {
  const newcomers = livingIn(play.party).filter(({ stance }) => stance.initiative === null);
  if (newcomers.length > 0) {
    drawInitiative(
      play,
      newcomers.toSorted((a, b) => Number(isFoe(a)) - Number(isFoe(b))),
    );
  }
  return turnsByScore(
    livingIn(play.party).map(({ id, stance }) => ({ id, score: stance.initiative ?? 0 })),
  );
}

/** Ends the guard of those who have fallen or left, and of one whose turn has come. */
export function dropGuards(party: Abs12Party, whoseTurn?: Fighter): void {
  for (const { stance } of party.characters) {
    stance.rescuers = stance.rescuers.filter(
      ({ id }) => id !== whoseTurn?.id && livingIn(party).some((each) => each.id === id),
    );
  }
}

export function beginTurn(play: Abs12Play, fighter: Fighter): number {
  const { stance, name } = fighter;
  dropGuards(play.party, fighter);
  stance.moved = 0;
  stance.turnActions = stance.fumbled ? 0 : actionsOf(fighter);
  if (stance.fumbled) {
    stance.fumbled = false;
    play.report({ kind: 'turn', headline: `${name} spends the turn recovering` });
  }
  return stance.turnActions;
}
