import { characterIn, isFighting } from '../../../engine/party/party';
import { freeName } from '../../../engine/party/roster';
import { fitted, type SheetForm } from '../../../engine/party/sheet-form';
import { joinParty, type Identity } from '../../../engine/party/sheets';
import { refuse } from '../../../engine/refusal';
import type { Gear, Sheet } from '../schema';
import { MOST_DOLLARS, MOST_XP, SUNDRY, WEAPON_GRADES, type Attribute } from './charts';
import {
  hitPointsLeft,
  levelFor,
  PLAIN_SHEET,
  rollHitPoints,
  type Fighter,
  type Opigs,
  type OpigsPlay,
} from './sheet';

const STARTING_MONEY = 100;
const DOLLARS_AN_XP = 1000;

export const dollars = (amount: number): string => `$${amount.toLocaleString('en')}`;

export function createCharacter(play: OpigsPlay, identity: Identity): void {
  const { draw } = play;
  const score = (name: Attribute) => draw.roll(20, name) + draw.roll(8, name);
  const scores = {
    Beef: score('Beef'),
    Brains: score('Brains'),
    Hammer: score('Hammer'),
    Coruba: score('Coruba'),
    Luck: score('Luck'),
  };
  const hitPoints = rollHitPoints(draw, { scores }, identity.name);
  joinParty(play, {
    ...identity,
    sheet: { ...PLAIN_SHEET, scores, hitPoints, money: STARTING_MONEY },
  });
}

/** Each level that is due brings a new roll of hit points. */
export function levelUp(play: OpigsPlay, fighter: Fighter): void {
  const { sheet } = fighter;
  // New hit points would raise the dead.
  if (hitPointsLeft(sheet) === 0) return;
  while (sheet.scores && sheet.level < levelFor(sheet.xp)) {
    sheet.level++;
    sheet.hitPoints += rollHitPoints(play.draw, sheet, fighter.name);
    play.report({
      kind: 'level',
      headline: `${fighter.name} reaches level ${sheet.level}`,
      tone: 'good',
    });
  }
}

export function gainXp(sheet: Sheet, xp = 1): void {
  sheet.xp = Math.min(MOST_XP, sheet.xp + xp);
}

export function earn({ sheet }: Fighter, amount: number): void {
  const thousands = () => Math.floor(sheet.income / DOLLARS_AN_XP);
  const before = thousands();
  sheet.money = Math.min(MOST_DOLLARS, sheet.money + amount);
  sheet.income = Math.min(MOST_DOLLARS, sheet.income + amount);
  gainXp(sheet, thousands() - before);
}

function living(play: OpigsPlay, id: string): Fighter {
  const fighter = characterIn(play.party, id);
  return hitPointsLeft(fighter.sheet) > 0 ? fighter : refuse(`${fighter.name} is dead.`);
}

export function gainMoney(play: OpigsPlay, { id, amount }: { id: string; amount: number }): void {
  const fighter = living(play, id);
  earn(fighter, amount);
  play.report({ kind: 'experience', headline: `${fighter.name} gains ${dollars(amount)}` });
  levelUp(play, fighter);
}

export function solvePuzzle(play: OpigsPlay, { id }: { id: string }): void {
  const fighter = living(play, id);
  gainXp(fighter.sheet);
  play.report({ kind: 'experience', headline: `${fighter.name} solves a puzzle` });
  levelUp(play, fighter);
}

/** Moves find gear by its name, so no two pieces share one. */
export const withGear = (gear: Gear[], item: Pick<Gear, 'name'> & Partial<Gear>): Gear[] => [
  ...gear,
  { bonus: 1, jammed: false, ...item, name: freeName(gear, item.name) },
];

export const opigsForm: SheetForm<Opigs> = {
  complete(sheet, typed) {
    const name = fitted(typed, 'The name of a piece of gear');
    // Two windows may each have added a piece of the same name.
    const gear = sheet.gear.reduce<Gear[]>(withGear, []);
    return { ...sheet, gear: name ? withGear(gear, { name }) : gear };
  },
  afterEdit: levelUp,
};

export function buy(
  play: OpigsPlay,
  { id, bonus, name }: { id: string; bonus: number; name: string },
) {
  const fighter = living(play, id);
  const { sheet } = fighter;
  const ware = WEAPON_GRADES.find((grade) => grade.bonus === bonus) ?? SUNDRY;
  if (sheet.money < ware.price) {
    refuse(`That costs ${dollars(ware.price)}, and ${fighter.name} has ${dollars(sheet.money)}.`);
  }
  const label =
    fitted(name, 'Its name') || (ware === SUNDRY ? refuse('Say what it is first.') : ware.name);
  sheet.money -= ware.price;
  sheet.gear = withGear(sheet.gear, { name: label, bonus: ware.bonus });
  play.report({ kind: 'party', headline: `${fighter.name} buys: ${label}` });
}

/** A night's sleep heals up to the Coruba score. */
export function sleep(play: OpigsPlay, { id }: { id: string }): void {
  const fighter = living(play, id);
  if (isFighting(play.party, fighter)) refuse('Nobody can sleep through a fight.');
  const { sheet } = fighter;
  sheet.wounds = Math.max(0, sheet.wounds - (sheet.scores?.Coruba ?? 0));
  sheet.misfortunes = [];
  sheet.borderline = null;
  play.report({ kind: 'rest', headline: `${fighter.name} sleeps the night` });
}
