import type { Game } from '../../../engine/party/game';
import { fightersOf } from '../../../engine/party/party';
import { performAttack, planAttack } from './attack';
import { rollToHit } from './blow';
import { POOLS, type Pool } from './charts';
import { endureConditions, performSave, planSave, rollSave, thaw } from './conditions';
import { endPhase, orderTeams } from './phase';
import { left, PLAIN_SHEET, spellsOf, type Fighter, type Wizard } from './sheet';
import { houseTactics } from './tactics';
import { challengeCost, performChallenge, planChallenge } from './telling';
import * as turn from './turn';

const gauge = (fighter: Fighter, name: Pool) => ({
  name,
  value: left(fighter, name),
  max: fighter.sheet.pools[name],
});

export const narrativeWizard: Game<Wizard> = {
  id: 'narrative-wizard',
  version: 1,
  distance: { unit: 'squares', step: 1, engaged: 1 },
  newStance: () => ({
    moved: false,
    acted: false,
    guarding: false,
    assistance: 0,
    displayed: false,
    turnsInCloud: 0,
    turnsStill: 0,
  }),
  newField: () => ({ foesFirst: false, turns: 0, clouds: [] }),

  gauges: (fighter) => [
    gauge(fighter, 'Health'),
    gauge(fighter, 'Mana'),
    gauge(fighter, 'Stamina'),
  ],
  setGauge({ sheet }, name, value) {
    for (const pool of POOLS) if (pool === name) sheet.spent[pool] = sheet.pools[pool] - value;
  },
  rested: (sheet) => ({ ...sheet, spent: { ...PLAIN_SHEET.spent }, sources: {} }),
  numbers: ({ sheet, stance }) => ({
    ...sheet.bonuses,
    'Armor Value': sheet.armorValue,
    'Armor Score': sheet.armorScore,
    'Spell Armor Score': sheet.spellArmor ?? 'none',
    Movement: sheet.movement,
    'Damage dice': sheet.dice,
    'Magic dice': sheet.magicDice,
    Coins: sheet.coins,
    Spells: spellsOf(sheet).join(', '),
    'Dice lent': stance.assistance,
  }),
  forecast: { deathless: true },
  health: (fighter) => (left(fighter, 'Health') > 0 ? 'up' : 'down'),

  orderRound: orderTeams,
  beginTurn(play, fighter) {
    fighter.stance.guarding = false;
    turn.renewTurn(fighter);
    return left(fighter, 'Health') > 0 && endureConditions(play, fighter) ? 1 : 0;
  },
  renewTurn: turn.renewTurn,
  endRound: ({ party }) => fightersOf(party).forEach(thaw),
  endFight: endPhase,

  perform(play, move) {
    if (move.type === 'attack') performAttack(play, move);
    else if (move.type === 'stride') turn.performStride(play, move);
    else if (move.type === 'defend') turn.performDefense(play, move);
    else if (move.type === 'assist') turn.performAssist(play, move);
    else if (move.type === 'flee') turn.performFlight(play, move);
    else if (move.type === 'challenge') performChallenge(play, move);
    else performSave(play, move);
  },
  trial(party, move) {
    if (move.type === 'attack') {
      const { actor, target, blow } = planAttack(narrativeWizard, party, move);
      if (blow.with === 'Light') return undefined;
      return (draw) => rollToHit(draw, actor, target, blow).reaches && !target.stance.guarding;
    }
    if (move.type === 'challenge') {
      const { roll } = planChallenge(narrativeWizard, party, move);
      return (draw) => roll(draw).success;
    }
    if (move.type === 'save') {
      const { actor, intellect } = planSave(narrativeWizard, party, move);
      return (draw) => rollSave(draw, actor, intellect).resists;
    }
    if (move.type === 'stride') turn.planStride(narrativeWizard, party, move);
    else if (move.type === 'assist') turn.planAssist(narrativeWizard, party, move);
    else turn.withAttack(narrativeWizard, party, move);
    return undefined;
  },
  caveat: (party, move) =>
    move.type === 'challenge' ? challengeCost.caveat(party, move) : undefined,
  tactics: (party, fighter) => houseTactics(narrativeWizard, party, fighter),
};
