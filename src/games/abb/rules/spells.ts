import type { Draw } from '../../../draw/draw';
import {
  checkerMaking,
  deed,
  facing,
  livingTarget,
  sumOf,
  totalOf,
  verdict,
  type Term,
} from '../../../engine/party/combat';
import type { Game } from '../../../engine/party/game';
import { moveRule } from '../../../engine/party/moves';
import { distanceBetween, isFighting, ongoingFight } from '../../../engine/party/party';
import { checkCanAct, spendActions } from '../../../engine/party/turns';
import { refuse } from '../../../engine/refusal';
import { capital, count } from '../../../engine/words';
import type { ActiveSpell, Spell } from '../schema';
import { flawInSpell } from './buying';
import { disturb, hurt } from './care';
import type { Dice } from './charts';
import {
  armorOf,
  hitPointsLeft,
  rollFor,
  type Abb,
  type AbbParty,
  type AbbPlay,
  type Fighter,
  type MoveOf,
} from './sheet';
import { coveredBy, edgeOf, spendEdge, traitOf } from './traits';

export function describeSpell({ effect, element, power, area, duration }: Spell): string {
  const what = effect === 'attack' && element ? `${element} attack` : effect;
  return `${capital(what)}: power ${power}, area ${area}, duration ${duration}`;
}

export const timeLeft = ({ rounds }: ActiveSpell): string =>
  rounds > 0 ? `this round and ${rounds} more` : 'until this round ends';

export const sameElement = (one: string, other: string) =>
  one.trim() !== '' && one.trim().toLowerCase() === other.trim().toLowerCase();

function planBlast(
  party: AbbParty,
  caster: Fighter,
  target: Fighter,
  spell: Spell,
  edge: Term[],
  dice?: Dice,
) {
  const terms: Term[] = [
    [spell.power, 'power'],
    [-Math.floor(distanceBetween(caster, target) / 10), 'range'],
    ...edge,
  ];
  const defiance = traitOf(party, target, 'Defiance');
  const { immuneTo, weakTo } = target.sheet;
  const factor = sameElement(spell.element, immuneTo)
    ? 0
    : sameElement(spell.element, weakTo)
      ? 2
      : 1;
  return (draw: Draw) => {
    const rolled = rollFor(draw, caster, 'spell', dice);
    const damage = factor * Math.max(0, rolled + totalOf(terms) - defiance);
    return { rolled, damage, terms, defiance, factor };
  };
}

function blast(play: AbbPlay, caster: Fighter, target: Fighter, spell: Spell, edge: Term[]) {
  const { rolled, damage, terms, defiance, factor } = planBlast(
    play.party,
    caster,
    target,
    spell,
    edge,
  )(play.draw);
  hurt(play.party, target, damage);
  play.show({
    ...deed('attack', caster, `strikes ${target.name} with ${spell.name}`),
    ...verdict(caster, damage > 0),
    headline: damage > 0 ? `Hit for ${damage}` : 'No harm',
    meaning: [`It is immune to ${spell.element}.`, undefined, `Doubled, for ${spell.element}.`][
      factor
    ],
    sum: `${sumOf(rolled, terms)} against Defiance ${defiance}`,
  });
}

/** Attacks and teleports act each round; the others only need to be there. `edge` is for the casting. */
function work(play: AbbPlay, caster: Fighter, active: ActiveSpell, edge: Term[] = []) {
  const { spell } = active;
  const covered = coveredBy(play.party, active);
  const fight = ongoingFight(play.party);
  if (spell.effect === 'attack') {
    for (const each of covered)
      if (hitPointsLeft(each.sheet) > 0) blast(play, caster, each, spell, edge);
  }
  if (spell.effect !== 'teleport') return;
  for (const each of fight ? covered : []) {
    each.position += spell.power * active.direction;
    disturb(play.party, each);
  }
  if (fight) fight.apart = true;
  const headline = `${count(covered.length, 'body', 'bodies')} moved ${count(spell.power, 'space')}`;
  play.show({ ...deed('cast', caster, `teleports with ${spell.name}`), headline });
}

export const cast = moveRule({
  plan(rules: Game<Abb>, party: AbbParty, move: MoveOf<'cast'>) {
    const caster = checkerMaking(rules, party, move);
    checkCanAct(rules, party, caster);
    const { sheet } = caster;
    const spell =
      sheet.spells.find(({ name }) => name === move.spell) ??
      refuse(`${caster.name} knows no such spell.`);
    const flaw =
      armorOf(sheet) > 0
        ? 'Armor, and a shield, rule out Magic.'
        : flawInSpell(spell, sheet.traits.Magic);
    if (flaw) refuse(flaw);
    if (spell.effect === 'attack' && !isFighting(party, caster))
      refuse('An attack spell needs a fight.');
    const target = livingTarget(rules, party, move);
    const active: ActiveSpell = {
      spell: { ...spell },
      on: move.onPlace && spell.area > 0 ? null : target.id,
      at: target.position,
      direction: facing(caster, target) * (move.backwards && spell.effect === 'teleport' ? -1 : 1),
      rounds: spell.duration,
    };
    return { party, caster, target, active };
  },
  succeeds({ caster, target, active: { spell }, party }, { dice }) {
    if (spell.effect !== 'attack') return undefined;
    const roll = planBlast(party, caster, target, spell, edgeOf(caster), dice);
    return (draw) => roll(draw).damage > 0;
  },
  apply(play, { caster, target, active }) {
    const { spell } = active;
    const { sheet } = caster;
    const acts = spell.effect === 'attack' || spell.effect === 'teleport';
    spendActions(caster);
    const edge = edgeOf(caster);
    if (spell.effect === 'attack') spendEdge(caster);
    const lasts = !acts || (spell.duration > 0 && isFighting(play.party, caster));
    // Cast again on the same target, a spell is renewed rather than doubled.
    sheet.active = sheet.active.filter(
      (each) => each.spell.name !== spell.name || each.on !== active.on,
    );
    if (lasts) sheet.active.push(active);

    const strikes = coveredBy(play.party, active).some((each) => hitPointsLeft(each.sheet) > 0);
    if (acts && strikes) return work(play, caster, active, edge);
    play.show({
      ...deed(
        'cast',
        caster,
        `casts ${spell.name} on ${target === caster ? 'themself' : target.name}`,
      ),
      headline: capital(spell.effect),
      meaning: describeSpell(spell),
      lines: lasts ? [`It lasts ${timeLeft(active)}.`] : [],
    });
  },
});

export function workSpells(play: AbbPlay): void {
  for (const caster of play.party.characters) {
    for (const active of caster.sheet.active) work(play, caster, active);
  }
}

export function ageSpells({ party }: AbbPlay): void {
  for (const { sheet } of party.characters)
    sheet.active = sheet.active.filter((each) => each.rounds-- > 0);
}
