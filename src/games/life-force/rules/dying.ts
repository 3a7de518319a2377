import type { Draw } from '../../../draw/draw';
import { deed, sumOf, verdict } from '../../../engine/party/combat';
import { refuse } from '../../../engine/refusal';
import type { Sheet } from '../schema';
import { FATAL_FAILURES } from './charts';
import { lifeLeft, type Fighter, type LifePlay } from './sheet';

const SAVE_RATING = 9;

export const isDying = ({ failedSaves }: Sheet): boolean =>
  failedSaves !== null && failedSaves < FATAL_FAILURES;

export function planSave({ sheet, name }: Fighter) {
  if (!isDying(sheet)) refuse(`${name} has no death save to make.`);
  return (draw: Draw) => {
    const rolled = draw.roll(12, `${name}’s death save`);
    return { rolled, holds: rolled + sheet.stats.Physique >= SAVE_RATING };
  };
}

/** Three failures in a row kill. */
export function saveAgainstDeath(play: LifePlay, fighter: Fighter): void {
  const { sheet } = fighter;
  const { rolled, holds } = planSave(fighter)(play.draw);
  sheet.failedSaves = holds ? 0 : (sheet.failedSaves ?? 0) + 1;
  play.show({
    ...deed('challenge', fighter, 'makes a death save'),
    ...verdict(fighter, holds),
    headline: holds ? 'Holds on' : isDying(sheet) ? 'Slipping away' : 'Dead',
    sum: `${sumOf(rolled, [[sheet.stats.Physique, 'Physique']])} against ${SAVE_RATING}`,
  });
}

export function checkCanWake({ sheet, name }: Fighter): void {
  if (sheet.failedSaves === FATAL_FAILURES) refuse(`${name} is dead.`);
  if (lifeLeft(sheet) > 0) refuse(`${name} is awake.`);
}

export function wake(play: LifePlay, fighter: Fighter): void {
  checkCanWake(fighter);
  play.rules.setGauge(fighter, 'Life Force', 1);
  play.show({ ...deed('care', fighter, 'comes round'), headline: 'Awake' });
}
