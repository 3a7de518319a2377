import { count } from '../../../../engine/words';
import { descriptionLevelName } from '../levels';
import { statsOf, type Sheet } from '../sheet';
import type { Stats } from '../stats';

/** "Amateur elf fighter". */
export function titleOf(sheet: Sheet): string {
  const what = sheet.description || sheet.build.name;
  return `${descriptionLevelName(statsOf(sheet).dl)} ${what.charAt(0).toLowerCase()}${what.slice(1)}`;
}

export const statLine = ({ el, life, defense, speed, actions, pp }: Stats): string =>
  `EL ${el}: Life ${life.value}, Defense ${defense.value}, Speed ${speed.value}, ${count(actions.value, 'action')}, PP ${pp.value}`;
