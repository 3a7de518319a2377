import { signal } from '@preact/signals';
import type { Options } from '../../engine/campaign';
import { changeCampaign } from '../../storage/campaigns';
import { save } from './act';
import { campaign } from './campaign';

const unsaved = signal<Partial<Options>[]>([]);

/** The campaign's options, with choices still being saved, so that a control answers at once. */
export function options(): Options {
  return Object.assign({}, campaign().options, ...unsaved.value) as Options;
}

export async function changeOptions(changes: Partial<Options>): Promise<void> {
  unsaved.value = [...unsaved.peek(), changes];
  await save((id) =>
    changeCampaign(id, (stored) => ({
      campaign: { ...stored, options: { ...stored.options, ...changes } },
    })),
  );
  unsaved.value = unsaved.peek().filter((each) => each !== changes);
}
