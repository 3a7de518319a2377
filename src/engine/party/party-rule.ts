import { refuse } from '../refusal';
import type { Change, Report, Rule, Stage } from '../rule';
import type { Format, Game, PartyPlay, PartyRule } from './game';
import { openLedger } from './ledger';
import { ongoingFight, type Party, type Shapes } from './party';
import { advance } from './turns';

/** A campaign's stored piece of state, brought up to the game's version. */
export function readParty<S extends Shapes>(rules: Game<S> | Format, stored: unknown): Party<S> {
  let party = (stored ?? { version: rules.version, characters: [], fight: null }) as Party;
  if (party.version > rules.version) {
    refuse('This campaign was saved by a newer Kingless. Update the app to play it.');
  }
  for (let version = party.version + 1; version <= rules.version; version++) {
    party = { ...(rules.migrate?.(party, version) ?? party), version };
  }
  return party as Party<S>;
}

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
