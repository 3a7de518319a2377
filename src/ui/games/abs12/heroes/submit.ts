import type { Result } from '../../../../campaign/entry';
import { abs12 } from '../../../../rules/abs12/game';
import type { Abs12 } from '../../../../rules/abs12/sheet';
import type { PartyRule } from '../../../../rules/party/game';
import { toast } from '../../../app/notices';
import { closeSheet } from '../../../app/sheets';
import { actInParty } from '../../../party/party-actions';

/** Plays the action that a sheet is for. If it works the sheet closes, and a toast tells of it. */
export async function submit<Action>(
  rule: PartyRule<Abs12, Action>,
  action: NoInfer<Action>,
): Promise<Result[] | undefined> {
  const entries = await actInParty<Abs12, Action>(abs12, rule, action);
  if (!entries) return undefined;
  closeSheet();
  toast(`${entries.map(({ headline }) => headline).join('. ')}.`);
  return entries;
}
