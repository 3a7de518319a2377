import { characterIn } from '../../../engine/party/party';
import { fitted, type SheetForm } from '../../../engine/party/sheet-form';
import { joinParty, type Identity } from '../../../engine/party/sheets';
import { refuse } from '../../../engine/refusal';
import type { Sheet, Spell } from '../schema';
import { TAKE_BOTH_HANDS, TRAIT_NAMES, TRAITS } from './charts';
import { LEAST_EXPERIENCE, PLAIN_SHEET, type Abb, type AbbPlay } from './sheet';

export const SPELL_COST = 2;
export const MOST_ELEMENT_LENGTH = 20;

/** The part of a sheet that the player builds. */
export type Build = Pick<
  Sheet,
  'traits' | 'experience' | 'weapon' | 'missile' | 'armor' | 'shield' | 'spells'
>;

export function buildOf({
  traits,
  experience,
  weapon,
  missile,
  armor,
  shield,
  spells,
}: Build): Build {
  return { traits, experience, weapon, missile, armor, shield, spells };
}

export const costOf = ({ traits, spells }: Build): number =>
  TRAIT_NAMES.reduce(
    (cost, trait) => cost + Math.max(0, traits[trait] - TRAITS[trait].base) * TRAITS[trait].cost,
    spells.length * SPELL_COST,
  );

export function flawInSpell(
  { name, power, area, duration }: Spell,
  magic: number,
): string | undefined {
  if (magic === 0) return 'A spell needs Magic. Buy some first.';
  const size = power + area + duration;
  if (size <= magic) return undefined;
  return `${name}’s power, area and duration come to ${size}, which is past Magic ${magic}.`;
}

const checkElement = (element: string) => fitted(element, 'An element', MOST_ELEMENT_LENGTH);

/** A spell is cast by its name. */
function checkSpellWords(spells: Spell[]): void {
  const names = spells.map(({ name }) => fitted(name, 'A spell’s name'));
  if (names.includes('')) refuse('Every spell needs a name.');
  if (new Set(names).size < names.length) refuse('Two spells have the same name.');
  for (const { element } of spells) checkElement(element);
}

export const abbForm: SheetForm<Abb> = {
  complete(sheet) {
    checkSpellWords(sheet.spells);
    return { ...sheet, weakTo: checkElement(sheet.weakTo), immuneTo: checkElement(sheet.immuneTo) };
  },
};

/** `allowance` forgives what was already over, such as a number that the player overruled. */
function checkBuild(build: Build, allowance = 0): void {
  const cost = costOf(build);
  if (cost > build.experience + allowance) {
    refuse(`That costs ${cost} experience, and there is only ${build.experience}.`);
  }
  if (build.shield && TAKE_BOTH_HANDS.includes(build.weapon)) {
    refuse('A shield takes a hand, so it goes with one one-handed weapon at most.');
  }
  checkSpellWords(build.spells);
  for (const spell of build.spells) {
    const flaw = flawInSpell(spell, build.traits.Magic);
    if (flaw) refuse(flaw);
  }
}

export function createCharacter(
  play: AbbPlay,
  { build, ...identity }: Identity & { build: Build },
) {
  if (build.experience < LEAST_EXPERIENCE)
    refuse('A character begins with at least 10 experience.');
  checkBuild(build);
  joinParty(play, { ...identity, sheet: { ...PLAIN_SHEET, ...build } });
}

/** Spends experience, changes gear, and learns or reshapes spells. */
export function rebuild(
  play: AbbPlay,
  { id, build: changes }: { id: string; build: Partial<Build> },
): void {
  const character = characterIn(play.party, id);
  const { sheet } = character;
  const build = buildOf({ ...sheet, ...changes });
  const sold = TRAIT_NAMES.find((trait) => build.traits[trait] < sheet.traits[trait]);
  if (sold) refuse(`${sold} can’t be sold back.`);
  if (build.spells.length < sheet.spells.length)
    refuse('A spell can be reshaped, but not sold back.');
  const overruled = Math.max(0, costOf(sheet) - sheet.experience);
  checkBuild(build, overruled);
  // New hit points don't raise the fallen.
  if (sheet.wounds >= sheet.traits['Hit points']) sheet.wounds = build.traits['Hit points'];
  Object.assign(sheet, structuredClone(build));
  play.report({ kind: 'experience', headline: `${character.name} trains and re-equips` });
}

/** Ten experience, spent on a plain fighter, so that a hero is one tap away. */
export const FIRST_BUILD = buildOf({
  ...PLAIN_SHEET,
  traits: { ...PLAIN_SHEET.traits, 'Hit points': 15, Offense: 1 },
});
