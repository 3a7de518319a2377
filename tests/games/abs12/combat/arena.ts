import { addFoes, startFight } from '../../../../src/engine/party/fight';
import { makeMove } from '../../../../src/engine/party/moves';
import { partyRule } from '../../../../src/engine/party/party-rule';
import { enlist } from '../../../../src/engine/party/roster';
import { actorsOf } from '../../../../src/engine/party/turns';
import { PLAIN_BUILD } from '../../../../src/games/abs12/rules/build';
import { abs12 } from '../../../../src/games/abs12/rules/game';
import { lifeLeft, newSheet } from '../../../../src/games/abs12/rules/sheet';
import { atTable } from '../../../support/table';
import { humanoid } from '../creatures';

export const fighter = (el = 1) => newSheet(humanoid('elf', 'fighter'), [], el);
export const beast = (changes = {}, el = 1) =>
  newSheet({ ...PLAIN_BUILD, name: 'Beast', ...changes }, [], el);
export const rule = (each) => partyRule(abs12, each, 'fight');

/** Heroes and foes by name, gathered but not yet fighting. */
export function gather(heroes, foes, table = atTable()) {
  const recruit = ([name, sheet]) => ({ name, sheet, picture: 'wolf-head' });
  table.play(
    rule((play) => {
      for (const hero of Object.entries(heroes)) enlist(play, { ...recruit(hero), role: 'hero' });
      for (const foe of Object.entries(foes)) addFoes(play, { foe: recruit(foe), number: 1 });
    }),
    null,
  );
  const who = (name) => table.game.characters.find((each) => each.name === name);
  const move = (actor, target, rest) => ({
    type: 'attack',
    arm: 'attack:Longsword',
    actor: who(actor).id,
    target: who(target)?.id,
    ...rest,
  });
  return {
    table,
    who,
    move,
    life: (name) => lifeLeft(who(name).sheet),
    up: () => actorsOf(table.game).map(({ name }) => name),
    start: (distance, ...values) => table.play(rule(startFight), { distance }, ...values),
    act: (actor, target, { content = {}, ...rest }, ...values) =>
      table.play(rule(makeMove), { move: move(actor, target, rest), content }, ...values),
    refusal: (actor, target, rest = {}) =>
      table.refusal(rule(makeMove), { move: move(actor, target, rest), content: {} }),
  };
}

/** Batu has the first turn against Orc. */
export function duel(hero = fighter(), foe = fighter(), distance = 0) {
  const arena = gather({ Batu: hero }, { Orc: foe });
  arena.start(distance, 12, 1);
  return arena;
}
