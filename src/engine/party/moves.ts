import { Refusal } from '../refusal';
import type { Game, MoveRule, PartyPlay } from './game';
import type { Party, Shapes } from './party';

/** Gives `succeeds` and `apply` the types of what `plan` takes and returns. */
export const moveRule = <S extends Shapes, Move, Plan>(
  rule: MoveRule<S, Move, Plan>,
): MoveRule<S, Move> => rule;

const ruleFor = <S extends Shapes>({ moves }: Game<S>, { type }: S['move']) =>
  moves[type as S['move']['type']] as MoveRule<S, S['move']>;

export function makeMove<S extends Shapes>(
  play: PartyPlay<S>,
  { move, content }: { move: S['move']; content: S['content'] },
): void {
  const { rules, party } = play;
  const rule = ruleFor(rules, move);
  rules.beforeMove?.(play, move);
  rule.apply(play, rule.plan(rules, party, move), move, content);
  rules.afterMove?.(play, move);
}

/** The move's test of success, or undefined if it can't fail. It refuses as making it would. */
export function trialOf<S extends Shapes>(rules: Game<S>, party: Party<S>, move: S['move']) {
  const rule = ruleFor(rules, move);
  const plan = rule.plan(rules, party, move);
  return rule.succeeds?.(plan, move);
}

export const caveatOf = <S extends Shapes>(rules: Game<S>, party: Party<S>, move: S['move']) =>
  ruleFor(rules, move).caveat?.(party, move);

export function isAllowed<S extends Shapes>(rules: Game<S>, party: Party<S>, move: S['move']) {
  try {
    ruleFor(rules, move).plan(rules, party, move);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
