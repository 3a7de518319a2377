import type { Draw } from '../../draw/draw';
import type { ResultKind } from '../entry';
import { refuse } from '../refusal';
import type { Report, Tone } from '../rule';
import { numeral, plus } from '../words';
import type { Game, PartyPlay } from './game';
import {
  characterIn,
  distanceBetween,
  isFighting,
  isFoe,
  type Character,
  type Move,
  type Party,
  type Shapes,
} from './party';
import { checkCanAct, enemiesOf } from './turns';

/** Good or bad for the player, whoever it was that succeeded. */
export const toneFor = (actor: Character, success: boolean): Tone =>
  success === isFoe(actor) ? 'bad' : 'good';

/** The start of a report on something that a character did: "Batu attacks Wolf". */
export const deed = <Kind extends ResultKind>(kind: Kind, actor: Character, did: string) => ({
  kind,
  actor: actor.name,
  prompt: `${actor.name} ${did}`,
});

/** The end of a report on something that could fail. Its `data` can settle a condition. */
export const verdict = (actor: Character, success: boolean) =>
  ({ tone: toneFor(actor, success), data: { success } }) satisfies Partial<Report>;

export type Term = readonly [value: number, label: string];

export const totalOf = (terms: readonly Term[]): number =>
  terms.reduce((total, [value]) => total + value, 0);

/** "8 + 1 Hammer = 9". Terms of 0 are left out. */
export function sumOf(rolled: number, terms: readonly Term[]): string {
  const counted = terms.filter(([value]) => value !== 0);
  const working = counted.map(([value, label]) => `${plus(value)} ${label}`).join('');
  return working ? `${rolled}${working} = ${numeral(rolled + totalOf(terms))}` : String(rolled);
}

export function rollSum(draw: Draw, dice: number, sides: number, purpose: string): number {
  let total = 0;
  for (let die = 0; die < dice; die++) total += draw.roll(sides, purpose);
  return total;
}

/** Whoever makes a move that only a fight allows, if it is their turn. */
export function fighterMaking<S extends Shapes>(
  rules: Game<S>,
  party: Party<S>,
  move: Move,
  actions = 1,
): Character<S> {
  const actor = characterIn(party, move.actor);
  if (!isFighting(party, actor)) refuse(`${actor.name} is not in a fight.`);
  checkCanAct(rules, party, actor, actions);
  return actor;
}

/** Whoever makes a check. In a fight it needn't be their turn. */
export function checkerMaking<S extends Shapes>(rules: Game<S>, party: Party<S>, move: Move) {
  const actor = characterIn(party, move.actor);
  const health = rules.health(actor);
  return health === 'up' ? actor : refuse(`${actor.name} is ${health}.`);
}

export function livingTarget<S extends Shapes>(rules: Game<S>, party: Party<S>, move: Move) {
  const target = characterIn(party, move.target);
  if (rules.health(target) === 'dead') refuse(`${target.name} is dead.`);
  if (party.fight && target.presence !== 'in') refuse(`${target.name} is not in the fight.`);
  return target;
}

/** The house tactics' target: the nearest enemy, and of those the one closest to falling. */
export function quarryOf<S extends Shapes>(
  rules: Game<S>,
  party: Party<S>,
  hunter: Character<S>,
  among = enemiesOf(rules, party, hunter),
): Character<S> | undefined {
  const gap = (each: Character) => distanceBetween(hunter, each);
  const left = (each: Character<S>) => rules.gauges(each)[0].value;
  return among.toSorted((a, b) => gap(a) - gap(b) || left(a) - left(b))[0];
}

/** 1 or −1 along the line. From the same spot, the party faces forward and the foes back. */
export const facing = (from: Character, to: Character): number =>
  Math.sign(to.position - from.position) || (isFoe(from) ? -1 : 1);

/** One turn each, the highest score first. The party wins a tie. */
export function singleTurns(scores: readonly { fighter: Character; score: number }[]): string[][] {
  const behind = ({ fighter }: (typeof scores)[number]) => Number(isFoe(fighter));
  return scores
    .toSorted((a, b) => b.score - a.score || behind(a) - behind(b))
    .map(({ fighter }) => [fighter.id]);
}

export function initiativeReport(scores: readonly { fighter: Character; score: number }[]): Report {
  const first = scores.find(({ fighter }) => fighter.id === singleTurns(scores)[0]?.[0]);
  return {
    kind: 'initiative',
    prompt: 'Initiative',
    headline: `${first?.fighter.name} is quickest`,
    sum: scores.map(({ fighter, score }) => `${fighter.name}: ${score}`).join(' · '),
  };
}

/** Moves a fighter up to `most` away from another, or towards them until engaged. Gives how far. */
export function walk<S extends Shapes>(
  { rules, party }: Pick<PartyPlay<S>, 'rules' | 'party'>,
  walker: Character<S>,
  other: Character<S>,
  most: number,
  away: boolean,
): number {
  const gap = Math.max(0, distanceBetween(walker, other) - (rules.distance?.engaged ?? 0));
  const length = away ? most : Math.min(most, gap);
  walker.position += length * facing(walker, other) * (away ? -1 : 1);
  if (party.fight && length > 0) party.fight.apart = true;
  return length;
}
