import type { Trial } from '../../draw/odds';
import type { Game, PartyPlay } from './game';
import type { Party, Shapes } from './party';

/** One kind of move, written once for play, odds, tactics and the screen's buttons. */
export interface MoveRule<S extends Shapes, Move, Plan = unknown> {
  /** Works out all that needs no draw, or refuses. It changes nothing. */
  plan(rules: Game<S>, party: Party<S>, move: Move): Plan;
  /** The part that draws, as a test of success. Without one, the move can't fail. */
  succeeds?(plan: Plan, move: Move): Trial<boolean> | undefined;
  /** Draws, changes the characters, spends the actions with `spendActions`, and reports. */
  apply(play: PartyPlay<S>, plan: Plan, move: Move, content: S['content']): void;
  /** What it costs that the player might not expect, said beside its odds. */
  caveat?(party: Party<S>, move: Move): string | undefined;
}

export type MoveTable<S extends Shapes> = {
  [Type in S['move']['type']]: MoveRule<S, S['move'] & { type: Type }>;
};

/** Gives `succeeds` and `apply` the types of what `plan` takes and returns. */
export const moveRule = <S extends Shapes, Move, Plan>(
  rule: MoveRule<S, Move, Plan>,
): MoveRule<S, Move> => rule;

interface Moves<S extends Shapes> {
  moves: MoveTable<S>;
  /** Runs as any move is made, before it is planned. */
  beforeMove?(play: PartyPlay<S>, move: S['move']): void;
  afterMove?(play: PartyPlay<S>, move: S['move']): void;
}

/** A game whose `perform`, `trial` and `caveat` all read its table of moves. */
export function withMoves<S extends Shapes>(
  game: Omit<Game<S>, 'perform' | 'trial' | 'caveat'> & Moves<S>,
): Game<S> {
  const ruleFor = (move: S['move']) =>
    game.moves[move.type as S['move']['type']] as MoveRule<S, S['move']>;
  const rules: Game<S> = {
    ...game,
    perform(play, move, content) {
      const rule = ruleFor(move);
      game.beforeMove?.(play, move);
      rule.apply(play, rule.plan(rules, play.party, move), move, content);
      game.afterMove?.(play, move);
    },
    trial(party, move) {
      const rule = ruleFor(move);
      const plan = rule.plan(rules, party, move);
      return rule.succeeds?.(plan, move);
    },
    caveat: (party, move) => ruleFor(move).caveat?.(party, move),
  };
  return rules;
}
