import { signal } from '@preact/signals';
import type { Campaign } from '../../campaign/campaign';
import { resumeCampaign } from '../../storage/campaigns';
import { db } from '../../storage/database';
import { readSettings } from '../../storage/settings';
import { watch } from './live';
import { attempt } from './notices';
import { settings } from './settings';

const open = signal<Campaign | undefined>(undefined);
let stopWatching = () => {};

/** The open campaign, as last saved. A component that calls this follows its changes. */
export function campaign(): Campaign {
  if (!open.value) throw new Error('No campaign is open yet.');
  return open.value;
}

export function showSaved(saved: Campaign): void {
  const shown = open.peek();
  if (saved.id === shown?.id && saved.revision > shown.revision) open.value = saved;
}

/** Puts a campaign on screen, and keeps up with what other windows do to it. */
export function showCampaign(opened: Campaign): void {
  stopWatching();
  open.value = opened;
  stopWatching = watch(
    () => db.campaigns.get(opened.id),
    (saved) => {
      if (saved && !saved.deletedAt) showSaved(saved);
      else void attempt(async () => showCampaign(await resumeCampaign()));
    },
  );
}

export async function launch(): Promise<void> {
  const [resumed, stored] = await Promise.all([resumeCampaign(), readSettings()]);
  settings.value = stored;
  showCampaign(resumed);
  watch(readSettings, (latest) => (settings.value = latest));
}
