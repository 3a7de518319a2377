import type { InferOutput } from 'valibot';
import { isRecord } from '../engine/merge';
import { db, writing } from './database';
import type { settingsSchema } from './device-schema';
import { isSetting, THEMES } from './shapes';

export { THEMES };

/** What holds for every campaign on this device. */
export type Settings = Required<InferOutput<typeof settingsSchema>>;

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  showOdds: true,
  variedWording: false,
  vibrate: true,
  keepAwake: false,
  fourColours: false,
  sound: false,
  favouriteDice: [],
  favouriteTables: [],
};

const KEY = 'preferences';

export async function readSettings(): Promise<Settings> {
  const stored = (await db.settings.get(KEY))?.value;
  const sound = isRecord(stored) ? Object.entries(stored).filter(isSetting) : [];
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(sound) };
}

export function saveSettings(changes: Partial<Settings>): Promise<Settings> {
  return writing([db.settings], async () => {
    const value = { ...(await readSettings()), ...changes };
    await db.settings.put({ key: KEY, value });
    return value;
  });
}
