import { quarryOf } from '../../../engine/party/combat';
import type { Game } from '../../../engine/party/game';
import { fightersOf } from '../../../engine/party/party';
import type { Gear } from '../schema';
import { attack } from './attack';
import { facesDeath, letChancesPass, luck, setHitPoints } from './luck';
import { hitPointsLeft, rollHitPoints, workingWeapons, type Opigs } from './sheet';
import { use } from './use';

const gearLabel = ({ name, bonus, jammed }: Gear) =>
  `${name}${bonus ? ` +${bonus}` : ''}${jammed ? ' (jammed)' : ''}`;

export const opigs: Game<Opigs> = {
  id: 'opigs',
  newStance: () => ({ nextAttack: 0 }),
  newField: () => ({ first: null }),

  gauges: ({ sheet }) => [
    { name: 'Hit points', value: hitPointsLeft(sheet), max: sheet.hitPoints },
  ],
  setGauge: (fighter, _, value, was) => setHitPoints(fighter, value, was),
  rested: (sheet) => ({
    ...sheet,
    wounds: 0,
    nextUse: 0,
    misfortunes: [],
    borderline: null,
    gear: sheet.gear.map((item) => ({ ...item, jammed: false })),
  }),
  numbers: ({ sheet, stance }) => ({
    ...sheet.scores,
    XP: sheet.xp,
    Level: sheet.level,
    Money: sheet.money,
    'Next use roll': sheet.nextUse,
    'Next attack': stance.nextAttack,
    Gear: sheet.gear.map(gearLabel).join(', ') || 'none',
  }),
  health: (fighter) =>
    hitPointsLeft(fighter.sheet) > 0 ? 'up' : facesDeath(fighter) ? 'down' : 'dead',
  plight: () => 'at death’s door',

  arrive({ draw }, { sheet, name }) {
    if (sheet.rollsHitPoints) sheet.hitPoints = rollHitPoints(draw, sheet, name);
  },
  waiting({ characters }) {
    const actor = characters.find(facesDeath)?.id;
    if (!actor) return undefined;
    return { label: 'Roll Luck', move: { type: 'luck', actor, against: 0 }, content: null };
  },
  /** Whoever strikes first, then round the table. */
  orderRound({ party }) {
    const ids = fightersOf(party).map(({ id }) => id);
    const first = Math.max(0, ids.indexOf(party.fight?.field.first ?? ''));
    return [...ids.slice(first), ...ids.slice(0, first)].map((id) => [id]);
  },
  beginTurn: () => 1,
  pausesFoes: ({ characters }) => characters.some(({ stance }) => stance.justHurt),
  endScene: letChancesPass,

  moves: { attack, use, again: use, luck },
  beforeMove({ party }, move) {
    for (const { sheet, stance } of party.characters) {
      delete stance.justHurt;
      // A borderline roll is rolled again at once, or stands.
      if (move.type !== 'again') sheet.borderline = null;
    }
  },
  tactics(party, fighter) {
    const target = quarryOf(opigs, party, fighter)?.id;
    const weapon = workingWeapons(fighter.sheet)[0]?.name ?? null;
    return target ? { type: 'attack', actor: fighter.id, target, weapon } : undefined;
  },
};
