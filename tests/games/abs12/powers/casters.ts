import { addFoes, passTurn, startFight } from '../../../../src/engine/party/fight';
import { makeMove } from '../../../../src/engine/party/moves';
import { partyRule } from '../../../../src/engine/party/party-rule';
import { PLAIN_BUILD } from '../../../../src/games/abs12/rules/build';
import { abs12 } from '../../../../src/games/abs12/rules/game';
import { newSheet } from '../../../../src/games/abs12/rules/sheet';
import { gameTable } from '../../../support/game-table';

export function power(verb, noun, intent, verbAspect, verbRank, nounAspect, nounRank): any {
  return { verb, noun, intent, verbAspect, verbRank, nounAspect, nounRank };
}

export const FIREBALL = power('destroy', 'fire/heat', 'harm', 'amount', 5, 'range', 5);
export const MEND = power('heal/repair', 'life', 'heal', 'amount', 3, 'range', 2);
export const WARD = power('shield', 'life', 'neither', 'armor', 2, 'duration', 2);

const WORDS = {
  powerVerbs: { destroy: 5, 'heal/repair': 3, shield: 2, reveal: 1 },
  powerNouns: { 'fire/heat': 5, life: 2 },
};

/** All are EL 1, with Life 10, Defense 2, Speed 2, Movement 30 ft and 6 PP. */
function recruit(name: string, words = {}) {
  const build = { ...PLAIN_BUILD, kind: 'humanoid' as const, lifeBonus: 8, ...words };
  return { name, picture: 'wolf-head', sheet: newSheet(build, [], 1) };
}

/** Mira, who knows powers, and Batu, who doesn't. */
export function casters() {
  const game = gameTable(abs12);
  const { table, who } = game;
  const run = (rule, action, ...values: number[]) =>
    table.play(partyRule(abs12, rule), action, ...values);
  const edit = (name: string, changes) =>
    run((play) => {
      Object.assign(play.party.characters.find((each) => each.name === name).sheet, changes);
      play.report({ kind: 'adjust', headline: 'Edited' });
    }, null);
  const move = (cast, at?: string, more = {}): any => {
    return { type: 'cast', actor: who('Mira').id, target: at && who(at).id, power: cast, ...more };
  };

  game.hero('Mira', recruit('Mira', WORDS).sheet);
  game.hero('Batu', recruit('Batu').sheet);

  return {
    table,
    run,
    who,
    edit,
    move,
    cast: (made, ...values: number[]) => run(makeMove, { move: made, content: {} }, ...values),
    /** No values are given, so a draw before the refusal would fail the test. */
    refusal: (made) => table.refusal(partyRule(abs12, makeMove), { move: made, content: {} }),
    pass: (...names: string[]) => names.forEach((name) => run(passTurn, { id: who(name).id })),
    /** One initiative draw each for Mira, Batu and the orcs. */
    fight: (distance = 0, initiative = [12, 8, 4]) => {
      run(addFoes, { foe: recruit('Orc'), number: initiative.length - 2 });
      run(startFight, { distance }, ...initiative);
    },
  };
}
