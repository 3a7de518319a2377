import { titleOf } from '../../../../rules/abs12/heroes/wording';
import { levelOf, type Fighter } from '../../../../rules/abs12/sheet';

/** "Amateur elf fighter · EL 1". */
export const describe = ({ sheet, stance }: Fighter): string =>
  `${titleOf(sheet)} · EL ${levelOf(sheet)}${stance.hidden ? ' · Hidden' : ''}`;
