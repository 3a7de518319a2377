import { isFighting } from '../../../../engine/party/party';
import type { Abs12Party, Fighter } from '../sheet';

/** A fumble loses what is left of this turn, and the next. */
export function fumble(party: Abs12Party, fighter: Fighter): void {
  if (!isFighting(party, fighter)) return;
  fighter.actions = 0;
  fighter.stance.fumbled = true;
}
