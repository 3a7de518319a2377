import { initiativeReport, singleTurns } from '../../../engine/party/combat';
import type { Game } from '../../../engine/party/game';
import { characterIn, ongoingFight } from '../../../engine/party/party';
import { standing } from '../../../engine/party/turns';
import { refuse } from '../../../engine/refusal';
import { attack, check, poise, stride } from './actions';
import {
  bleed,
  care,
  disturb,
  finishHealing,
  setHitPoints,
  tendTheFallen,
  warnOfDeaths,
} from './care';
import { hitPointsLeft, rollFor, type Abb, type AbbPlay } from './sheet';
import { ageSpells, cast, workSpells } from './spells';
import { houseTactics } from './tactics';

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

export const abb: Game<Abb> = {
  id: 'abb',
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

  moves: {
    attack,
    move: stride,
    step: stride,
    aim: poise,
    dodge: poise,
    heal: care,
    bandage: care,
    check,
    cast,
  },
  beforeMove({ party }, move) {
    const actor = characterIn(party, move.actor);
    actor.sheet.dice = move.dice ?? actor.sheet.dice;
    disturb(party, actor);
  },
  afterMove(play, move) {
    // Out of a fight, a check takes about a round.
    if (move.type === 'check' && !ongoingFight(play.party)) ageSpells(play);
  },
  tactics: (party, fighter) => houseTactics(abb, party, fighter),
};
