import { refuse } from '../refusal';
import type { Change, Report, Rule, Stage } from '../rule';
import { endScene, type ScenePlan } from '../solo/scenes';
import type { Game, PartyPlay, PartyRule } from './game';
import { openLedger } from './ledger';
import { inCombat, ongoingFight, type Party, type Shapes } from './party';
import { advance } from './turns';

/** A campaign's piece of state, as the party of the game with these rules. */
export const readParty = <S extends Shapes>(_rules: Game<S>, stored: unknown): Party<S> =>
  (stored ?? { characters: [], fight: null }) as Party<S>;

/** Makes a game's rule an ordinary one: it journals every change, and moves the turn on after. */
export function partyRule<S extends Shapes, Action>(
  rules: Game<S>,
  rule: PartyRule<S, Action>,
  stage?: Stage,
): Rule<Action> {
  return (outer, action) => {
    const party = readParty(rules, outer.game);
    outer.game = party;
    const takeChanges = openLedger(rules, party);
    let lastChanges: Change[] | undefined;
    let shown = false;

    function report(told: Report, on?: Stage) {
      const fight = ongoingFight(party);
      lastChanges = [...takeChanges(), ...(told.changes ?? [])];
      const during = fight && { fight: { id: fight.id, round: fight.round } };
      outer.report({ ...during, ...told, changes: lastChanges }, on);
    }

    const play: PartyPlay<S> = {
      ...outer,
      rules,
      party,
      report,
      show(told) {
        report(told, shown ? undefined : stage);
        shown = true;
      },
    };

    rule(play, action);
    advance(play);
    // What ran out as the turn moved on belongs to the last entry.
    lastChanges?.push(...takeChanges());
  };
}

export function checkNoFight(party: Party): void {
  if (inCombat(party)) refuse('A fight is still going on. End it first, on the Party tab.');
}

/** Ends a scene, and first whatever the game lets last no longer than one. */
export function endSceneIn<S extends Shapes>(rules: Game<S>): Rule<ScenePlan> {
  const lapse = partyRule<S, null>(rules, (play) => rules.endScene?.(play));
  return (play, plan) => {
    if (plan.closes === 'story') checkNoFight(readParty(rules, play.game));
    if (rules.endScene && play.game) lapse(play, null);
    endScene(play, plan);
  };
}
