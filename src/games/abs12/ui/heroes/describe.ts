import { titleOf } from '../../rules/heroes/wording';
import { levelOf, type Fighter } from '../../rules/sheet';

/** "Amateur elf fighter · EL 1". */
export const describe = ({ sheet, stance }: Fighter): string =>
  `${titleOf(sheet)} · EL ${levelOf(sheet)}${stance.hidden ? ' · Hidden' : ''}`;
