import { isFighting } from '../../../engine/party/party';
import { remembered } from '../../../ui/kit/remembered';
import { campaign } from '../../../ui/state/campaign';
import { questionsIn } from '../rules/formula';
import { answersFor } from '../rules/roll';
import type { Member } from '../rules/sheet';
import type { FieldOf } from '../schema';
import { party } from './state';

type RollField = FieldOf<'roll'>;

const MOST_KEPT = 40;

/** For the latest rolls, the guesses that stood when they were answered. They follow the enemy's Armor. */
const answered = remembered<{ key: string; guesses: number[] }[]>('own.answered', []);

/** With the answers in it, so that an undone roll matches nothing. */
const keyOf = ({ id }: Member, { name }: RollField, answers: readonly number[]) =>
  [campaign().id, id, name, ...answers].join('/');

const guessesFor = (actor: Member, roll: RollField) =>
  answersFor(party(), actor, { ...roll, answers: [] });

/** The last answers, but for a target that was given against an enemy of other Armor. */
export function standingAnswers(actor: Member, roll: RollField): number[] {
  const last = answersFor(party(), actor, roll);
  if (!isFighting(party(), actor)) return last;
  const key = keyOf(actor, roll, last);
  const before =
    answered.value.find((each) => each.key === key)?.guesses ??
    questionsIn(roll.dice, actor.sheet).map(({ usual }) => usual);
  return guessesFor(actor, roll).map((guess, at) =>
    guess === before[at] ? (last[at] ?? guess) : guess,
  );
}

export function keepAnswers(actor: Member, roll: RollField, answers: readonly number[]): void {
  if (answers.length === 0) return;
  const key = keyOf(actor, roll, answers);
  const others = answered.peek().filter((each) => each.key !== key);
  answered.value = [...others, { key, guesses: guessesFor(actor, roll) }].slice(-MOST_KEPT);
}
