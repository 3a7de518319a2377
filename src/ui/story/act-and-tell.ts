import type { Rule } from '../../rules/play';
import { act } from '../app/act';
import { toast } from '../app/notices';
import { closeAllSheets } from '../app/sheets';

/** Plays an action that has no stage of its own: its sheet closes, and a toast says what happened. */
export async function actAndTell<Action>(rule: Rule<Action>, action: Action): Promise<boolean> {
  const entries = await act(rule, action);
  if (!entries) return false;
  closeAllSheets();
  toast(entries.map((entry) => entry.headline).join('. '));
  return true;
}
