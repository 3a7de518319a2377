import { newCampaign } from '../../../src/engine/campaign';

export const LAMP = { version: 'Argand', characters: [{ flashes: 2 }] };

const placed = (position: number) => ({
  id: `e${position}`,
  campaign: 'c',
  position,
  scene: 1,
  session: 1,
  time: 1,
});
export const note = (position: number) => ({ ...placed(position), kind: 'note', text: 'Calm.' });
export const watch = (position: number, gallons: number) => ({
  ...placed(position),
  kind: 'watch',
  headline: 'A night goes by',
  draws: [],
  data: { gallons },
});

/** Lighthouse at its version 1: two watches were kept, and the second is undone. */
export function version1(): Record<string, any[]> {
  const made = newCampaign({
    id: 'c',
    name: 'Skerry',
    game: 'lighthouse',
    seed: [1, 2, 3, 4],
    time: 1,
  });
  const state = (gallons: number, shown = {}) => ({
    ...made.state,
    game: { ...LAMP, gallons },
    shown,
  });
  const step = { campaign: 'c', label: 'A night goes by' };
  const campaign = {
    ...made,
    options: { ...made.options, foggy: true },
    state: state(9, { challenge: watch(1, 1) }),
    history: { forgotten: 0, done: 1, newest: 2 },
    nextPosition: 4,
  };
  return {
    campaigns: [campaign],
    entries: [watch(1, 1), note(2)],
    steps: [
      { ...step, slot: 1, state: state(10), positions: [1], entries: [] },
      {
        ...step,
        slot: 2,
        state: state(7, { challenge: watch(3, 2) }),
        positions: [3],
        entries: [watch(3, 2)],
      },
    ],
    lists: [{ campaign: 'c', id: 'l', list: 'people', name: 'Ida', notes: '', addedAt: 1 }],
    library: [
      {
        kind: 'lighthouse-ship',
        id: 's',
        value: { id: 's', name: 'Tern', masts: ['fore', 'main'] },
      },
    ],
    settings: [{ key: 'preferences', value: { theme: 'dark' } }],
  };
}

export function backupOf({ steps: _steps, settings, ...rows }: Record<string, any[]>) {
  const heading = { format: 'kingless-backup', version: 1, savedAt: 1 };
  return JSON.stringify({ ...heading, settings: settings[0].value, ...rows });
}
