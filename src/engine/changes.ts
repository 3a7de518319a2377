import type { Change } from './rule';
import { numeral } from './words';

const shown = (value: number | string) => (typeof value === 'number' ? numeral(value) : value);

/** "Batu: Life 4 → 2" */
export function changeText({ who, what, from, to }: Change): string {
  return `${who ? `${who}: ` : ''}${what} ${shown(from)} → ${shown(to)}`;
}
