import type { Draw } from '../../../draw/draw';
import { checkCosting } from '../../../engine/party/action-cost';
import { checkerMaking, deed, sumOf, verdict } from '../../../engine/party/combat';
import type { Game } from '../../../engine/party/game';
import { moveRule } from '../../../engine/party/moves';
import { characterIn, isFighting, isFoe, ongoingFight } from '../../../engine/party/party';
import { checkCanAct } from '../../../engine/party/turns';
import { refuse } from '../../../engine/refusal';
import { capital, keysOf } from '../../../engine/words';
import type { Telling } from '../schema';
import { CONDITIONS, MOST_COINS } from './charts';
import { cure } from './conditions';
import {
  fittedPerks,
  PLAIN_SHEET,
  type MoveOf,
  type Wizard,
  type WizardParty,
  type WizardPlay,
} from './sheet';
import { checkDisplay, spendAttack, withAttack } from './turn';

const challengeCost = checkCosting('the attack');

export const challenge = moveRule({
  plan(rules: Game<Wizard>, party: WizardParty, move: MoveOf<'challenge'>) {
    const actor = checkerMaking(rules, party, move);
    if (isFighting(party, actor)) withAttack(rules, party, move);
    if (move.display === 'damage') refuse('A challenge has no damage to add to.');
    checkDisplay(party, actor, move);
    const bonus = actor.sheet.bonuses[move.ability];
    const passes = (rolled: number) =>
      rolled === 12 || (rolled !== 1 && rolled + bonus >= move.rating);

    /** Rating 1 needs no roll. */
    function roll(draw: Draw): { rolled?: number; success: boolean } {
      if (move.rating <= 1) return { success: true };
      let rolled = draw.roll(12, `${actor.name}’s challenge`);
      if (move.display && !passes(rolled)) {
        draw.setAside(1);
        rolled = draw.roll(12, `${actor.name}’s reroll`);
      }
      return { rolled, success: passes(rolled) };
    }
    return { actor, bonus, roll };
  },
  succeeds({ roll }) {
    return (draw) => roll(draw).success;
  },
  caveat: (party, move) => challengeCost.caveat(party, move),
  apply(play, { actor, bonus, roll }, move) {
    const { rolled, success } = roll(play.draw);
    actor.stance.displayed ||= !!move.display;
    spendAttack(actor, move);
    play.show({
      ...deed('challenge', actor, `takes on a challenge of ${move.ability}`),
      ...verdict(actor, success),
      ...challengeCost.told(play.party, move),
      headline: success ? 'Success' : 'Failure',
      meaning:
        rolled === 1 ? 'A 1 always fails.' : rolled === 12 ? 'A 12 always succeeds.' : undefined,
      sum: rolled
        ? `${sumOf(rolled, [[bonus, move.ability]])} against ${move.rating}`
        : 'Rating 1 needs no roll',
    });
  },
});

export const tellingOf = (party: WizardParty): Telling =>
  party.shared ?? { phase: 'plot', limit: 1, made: {} };

function betweenFights({ party }: WizardPlay): Telling {
  if (ongoingFight(party)) refuse('End the fight first: this is a combat phase.');
  return (party.shared = tellingOf(party));
}

/** A rest refills every pool and ends the six conditions. */
export function beginPhase(play: WizardPlay, { phase }: Pick<Telling, 'phase'>): void {
  Object.assign(betweenFights(play), { phase, made: {} });
  for (const member of phase === 'rest'
    ? play.party.characters.filter((each) => !isFoe(each))
    : []) {
    member.sheet.spent = { ...PLAIN_SHEET.spent };
    for (const condition of keysOf(CONDITIONS)) cure(member, condition);
  }
  play.report({ kind: phase === 'rest' ? 'rest' : 'chapter', headline: `${capital(phase)} phase` });
}

function ableMember({ rules, party }: WizardPlay, id: string) {
  const member = characterIn(party, id);
  checkCanAct(rules, party, member);
  return member;
}

export function trade(
  play: WizardPlay,
  { id, what, coins }: { id: string; what: string; coins: number },
) {
  betweenFights(play);
  const { sheet, name } = ableMember(play, id);
  if (coins > sheet.coins) refuse(`That costs ${coins}, and ${name} has ${sheet.coins}.`);
  const bought = what.trim() || refuse('Say what it is first.');
  sheet.coins -= coins;
  sheet.perks = fittedPerks(`${sheet.perks}\n${bought}`);
  play.report({ kind: 'party', headline: `${name} buys: ${bought}` });
}

export interface Declaration {
  id: string;
  purpose: string;
  reward: string;
  coins: number;
  limit: number;
}

export function declareDisplay(
  play: WizardPlay,
  { id, purpose, reward, coins, limit }: Declaration,
) {
  const telling = betweenFights(play);
  const actor = ableMember(play, id);
  const made = telling.made[id] ?? 0;
  if (made >= limit)
    refuse(`${actor.name} has had this phase’s theatric displays: the limit is ${limit}.`);
  const headline = purpose.trim() || refuse('A theatric display needs a purpose, declared first.');
  telling.limit = limit;
  telling.made[id] = made + 1;
  actor.sheet.coins = Math.min(MOST_COINS, actor.sheet.coins + coins);
  play.report({
    ...deed('experience', actor, 'makes a theatric display'),
    headline,
    lines: reward.trim() ? [`Reward: ${reward.trim()}`] : [],
  });
}
