import { isRecord } from '../../engine/merge';
import { remembered } from '../kit/remembered';
import { campaign } from '../state/campaign';

interface Chosen {
  campaign: string;
  /** The id of the character who makes the check. */
  actor?: string;
  /** The id of the oracle's condition that the check will settle. */
  condition?: string;
}

const isChosen = (stored: unknown) =>
  isRecord(stored) && Object.values(stored).every((id) => typeof id === 'string');

const chosen = remembered<Chosen | null>('situation.checker', null, isChosen);

/** Who the Situation tab's check is by and what hangs on it, in any game. */
export function checker(): Omit<Chosen, 'campaign'> {
  return chosen.value?.campaign === campaign().id ? chosen.value : {};
}

export function setChecker(actor?: string, condition?: string): void {
  chosen.value = { campaign: campaign().id, actor, condition };
}
