import { refuse } from '../../../engine/refusal';
import { capital, fold } from '../../../engine/words';
import type { Ranks } from '../rules/levels';
import { heldAttack, WEAPON_USES, type Attack, type Weapon } from '../rules/weapons';

/** What is left of a word once case, accents, spaces and punctuation are ignored. */
export const bare = (word: string) => fold(word).replaceAll(/[^\p{L}\p{N}]/gu, '');

export const quoted = (text: string) => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;

/** Parted by semicolons, commas or line breaks, but not within quotes or a number such as 1,5. */
export const listed = (cell: string) =>
  (cell.match(/(?:"(?:[^"\\]|\\.)*"|\d,\d|[^;,\r\n])+/g) ?? [])
    .map((part) => part.trim())
    .filter(Boolean);

export function readNumber(cell: string): number {
  const plain = cell.normalize('NFKC').replace(/^[−–]/, '-');
  if (!/^[+-]?\d+([.,]0{1,2})?$/.test(plain)) refuse(`${quoted(cell)} is not a whole number.`);
  return Number.parseInt(plain, 10) || 0;
}

export function readYesNo(cell: string): boolean {
  if (/^(yes|y|true|1|x)$/i.test(cell)) return true;
  return /^(no|n|false|0|-)$/i.test(cell) ? false : refuse(`${quoted(cell)} is not yes or no.`);
}

export function readWord<Word extends string>(words: readonly Word[], cell: string): Word {
  const wanted = bare(cell);
  // "fire" is enough for "fire/heat".
  const found = words.find((word) => [word, ...word.split('/')].map(bare).includes(wanted));
  return found ?? refuse(`${quoted(cell)} is not one of: ${words.join(', ')}.`);
}

export function writeRanks<Id extends string>(ids: readonly Id[], ranks: Ranks<Id>): string {
  return ids
    .filter((id) => ranks[id] !== undefined)
    .map((id) => `${capital(id)} ${ranks[id]}`)
    .join('; ');
}

/** "Fly 2; Aware 1". */
export function readRanks<Id extends string>(ids: readonly Id[], cell: string): Ranks<Id> {
  const ranks: Ranks<Id> = {};
  for (const part of listed(cell)) {
    const words = part.split(/\s+/);
    const rank = words.pop() ?? '';
    if (words.length === 0 || !/\d/.test(rank)) {
      refuse(`${quoted(part)} needs a name and then a rank, as in “${capital(ids[0] ?? '')} 2”.`);
    }
    const id = readWord(ids, words.join(' '));
    if (id in ranks) refuse(`${quoted(id)} is listed twice.`);
    ranks[id] = readNumber(rank);
  }
  return ranks;
}

const usualReach = (use: Attack['use']) => (use === 'melee' ? 0 : 1);

export function writeAttack({ name, step, use, reach, held }: Attack): string {
  const plain = !/[;,"]|[^\S ]| {2}/.test(name);
  return [
    plain ? name : JSON.stringify(name),
    step,
    ...(use === 'melee' ? [] : [use]),
    ...(use === 'melee' && reach === 0 ? [] : [`x${reach}`]),
    ...(held ? ['held'] : []),
  ].join(' ');
}

function unquoted(name: string): string {
  if (!name.startsWith('"')) return name;
  try {
    return String(JSON.parse(name));
  } catch {
    return refuse(`The quotes in ${quoted(name)} don’t match.`);
  }
}

const REACH = /^[x×]\d+([.,]\d+)?(e-\d+)?$/i;

/** "Bite 3", "Longbow 4 ranged x10 held", or only the name of a listed weapon. */
export function readAttack(text: string, weapons: readonly Weapon[]): Attack {
  const words = text.match(/^"(?:[^"\\]|\\.)*"|\S+/g) ?? [];
  const stepAt = words.findLastIndex((word) => /^\d+$/.test(word));
  if (stepAt < 1) {
    const weapon = weapons.find(({ name }) => fold(name) === fold(text));
    if (weapon) return heldAttack(weapon);
    refuse(`${quoted(text)} needs a name and then a damage step, as in “Bite 3”.`);
  }
  const after = words.slice(stepAt + 1);
  const reach = after.find((word) => REACH.test(word));
  const marks = after
    .filter((word) => word !== reach)
    .map((word) => readWord([...WEAPON_USES, 'held'], word));
  const [use = 'melee', ...otherUses] = WEAPON_USES.filter((each) => marks.includes(each));
  if (otherUses.length > 0) refuse(`${quoted(text)} can be only one of melee, thrown and ranged.`);
  return {
    name: unquoted(words.slice(0, stepAt).join(' ')),
    step: Number(words[stepAt]),
    use,
    reach: reach ? Number(reach.slice(1).replace(',', '.')) : usualReach(use),
    held: marks.includes('held'),
  };
}
