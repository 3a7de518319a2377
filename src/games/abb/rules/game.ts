import { fighterMaking, initiativeReport, singleTurns } from '../../../engine/party/combat';
import type { Game } from '../../../engine/party/game';
import { characterIn, ongoingFight } from '../../../engine/party/party';
import { standing } from '../../../engine/party/turns';
import { refuse } from '../../../engine/refusal';
import * as actions from './actions';
import {
  bleed,
  disturb,
  finishHealing,
  performCare,
  planCare,
  setHitPoints,
  tendTheFallen,
  warnOfDeaths,
} from './care';
import { hitPointsLeft, rollFor, type Abb, type AbbMove, type AbbPlay } from './sheet';
import { ageSpells, performCast, planBlast, planCast, workSpells } from './spells';
import { houseTactics } from './tactics';
import { edgeOf } from './traits';

function endRound(play: AbbPlay) {
  ageSpells(play);
  bleed(play);
}

/** Ends every spell at work and every Sneak bonus. False if there were none. */
function endEffects({ party }: AbbPlay): boolean {
  const sheets = party.characters.map(({ sheet }) => sheet);
  const any = sheets.some(({ active, surprise }) => active.length > 0 || surprise > 0);
  for (const sheet of sheets) Object.assign(sheet, { active: [], surprise: 0 });
  return any;
}

/** Out of a fight, where no turns measure time. */
export function passRound(play: AbbPlay): void {
  if (ongoingFight(play.party)) refuse('In a fight, rounds pass by themselves.');
  endRound(play);
  play.report({ kind: 'turn', headline: 'A round goes by' });
}

function perform(play: AbbPlay, move: AbbMove) {
  switch (move.type) {
    case 'attack':
      return actions.performAttack(play, move);
    case 'move':
    case 'step':
      return actions.performStride(play, move);
    case 'aim':
    case 'dodge':
      return actions.performPoise(play, move);
    case 'heal':
    case 'bandage':
      return performCare(play, move);
    case 'check':
      return actions.performCheck(play, move);
    default:
      return performCast(play, move);
  }
}

export const abb: Game<Abb> = {
  id: 'abb',
  version: 1,
  distance: { unit: 'spaces', step: 1, engaged: 1 },
  newStance: () => ({ aim: 0, dodge: 0, stepped: false, tending: null }),
  newField: () => null,

  gauges: ({ sheet }) => [
    { name: 'Hit points', value: hitPointsLeft(sheet), max: sheet.traits['Hit points'] },
  ],
  setGauge: ({ sheet }, _, value, was) => setHitPoints(sheet, value, was),
  rested: (sheet) => ({ ...sheet, wounds: 0, dying: null, surprise: 0, active: [] }),
  numbers: ({ sheet, stance }) => ({
    ...Object.fromEntries(Object.entries(sheet.traits).filter(([trait]) => trait !== 'Hit points')),
    Experience: sheet.experience,
    'Rounds to live': sheet.dying ?? 'no limit',
    Surprise: sheet.surprise,
    Aim: stance.aim,
    Dodge: stance.dodge,
    Gear: [
      sheet.weapon,
      sheet.missile && 'missile',
      sheet.armor.toLowerCase(),
      sheet.shield && 'shield',
    ]
      .filter(Boolean)
      .join(', '),
    Spells:
      sheet.spells
        .map(
          ({ name, power, area, duration }) =>
            `${name} (power ${power}, area ${area}, duration ${duration})`,
        )
        .join(', ') || 'none',
    'At work': sheet.active.map(({ spell }) => spell.name).join(', ') || 'none',
  }),
  health: ({ sheet }) => (hitPointsLeft(sheet) > 0 ? 'up' : sheet.dying === 0 ? 'dead' : 'down'),
  plight: ({ sheet }) => (sheet.dying ? 'dying' : 'down'),

  orderRound(play) {
    workSpells(play);
    const scores = standing(abb, play.party).map((fighter) => ({
      fighter,
      score: rollFor(play.draw, fighter, 'Speed') + fighter.sheet.traits.Speed,
    }));
    if (scores.length > 0) play.show(initiativeReport(scores));
    return singleTurns(scores);
  },
  beginTurn(play, fighter) {
    Object.assign(fighter.stance, { dodge: 0, stepped: false });
    finishHealing(play, fighter);
    return 2;
  },
  endRound,
  endFight(play) {
    tendTheFallen(play);
    endEffects(play);
  },
  endFightWarning: (party) => warnOfDeaths(abb, party),
  endScene(play) {
    // A fight's own rounds go on measuring time, until it ends.
    if (ongoingFight(play.party) || !endEffects(play)) return;
    play.report({ kind: 'effect', headline: 'Spells and stealth end with the scene' });
  },

  perform(play, move) {
    const actor = characterIn(play.party, move.actor);
    actor.sheet.dice = move.dice ?? actor.sheet.dice;
    disturb(play.party, actor);
    perform(play, move);
    // Out of a fight, a check takes about a round.
    if (move.type === 'check' && !ongoingFight(play.party)) ageSpells(play);
  },
  trial(party, move) {
    if (move.type === 'attack') {
      const { roll, damageOf } = actions.planAttack(abb, party, move);
      return (draw) => damageOf(roll(draw)) > 0;
    }
    if (move.type === 'check') {
      const { roll } = actions.planCheck(abb, party, move);
      return (draw) => roll(draw).success;
    }
    if (move.type === 'cast') {
      const { caster, target, active } = planCast(abb, party, move);
      if (active.spell.effect !== 'attack') return undefined;
      const roll = planBlast(party, caster, target, active.spell, edgeOf(caster), move.dice);
      return (draw) => roll(draw).damage > 0;
    }
    if (move.type === 'heal' || move.type === 'bandage') planCare(abb, party, move);
    else if (move.type === 'move' || move.type === 'step') actions.planStride(abb, party, move);
    else fighterMaking(abb, party, move);
    return undefined;
  },
  caveat: (party, move) =>
    move.type === 'check' ? actions.checkCost.caveat(party, move) : undefined,
  tactics: (party, fighter) => houseTactics(abb, party, fighter),
};
