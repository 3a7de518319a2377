import { signal } from '@preact/signals';
import { DEFAULT_SETTINGS, saveSettings, THEMES, type Settings } from '../../storage/settings';
import { attempt } from '../kit/notices';
import { among, remembered } from '../kit/remembered';

/** A copy that can be read before the database opens, so that the first paint has its theme. */
export const lastTheme = remembered('theme', DEFAULT_SETTINGS.theme, among(THEMES));

export const settings = signal<Settings>({ ...DEFAULT_SETTINGS, theme: lastTheme.peek() });

export async function changeSettings(changes: Partial<Settings>): Promise<void> {
  const before = settings.peek();
  settings.value = { ...before, ...changes };
  if (!(await attempt(() => saveSettings(changes)))) settings.value = before;
}

/** The list with the item taken out if it was there, and added if not. */
export const toggled = <Item>(list: readonly Item[], item: Item): Item[] =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
