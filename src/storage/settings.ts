import { db, writing } from './database';

export const THEMES = ['system', 'light', 'dark'] as const;

/** What holds for every campaign on this device. */
export interface Settings {
  theme: (typeof THEMES)[number];
  showOdds: boolean;
  variedWording: boolean;
  vibrate: boolean;
  keepAwake: boolean;
  /** Dice expressions. */
  favouriteDice: string[];
  /** Ids. */
  favouriteTables: string[];
}

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  showOdds: true,
  variedWording: false,
  vibrate: true,
  keepAwake: false,
  favouriteDice: [],
  favouriteTables: [],
};

const KEY = 'preferences';

export async function readSettings(): Promise<Settings> {
  const row = await db.settings.get(KEY);
  return { ...DEFAULT_SETTINGS, ...(row?.value as Partial<Settings> | undefined) };
}

export function saveSettings(changes: Partial<Settings>): Promise<Settings> {
  return writing([db.settings], async () => {
    const value = { ...(await readSettings()), ...changes };
    await db.settings.put({ key: KEY, value });
    return value;
  });
}
