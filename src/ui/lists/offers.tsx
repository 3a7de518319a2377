import type { ReadonlySignal } from '@preact/signals';
import { Check, ListPlus } from 'lucide-preact';
import type { List, ListItem } from '../../engine/lists';
import { addItem, listItems } from '../../storage/lists';
import { lazy } from '../kit/lazy';
import { announce, attempt } from '../kit/notices';
import type { Offer } from '../kit/result/kind';
import { openSheet } from '../kit/sheets';
import { campaign } from '../state/campaign';
import { liveSignal } from '../state/live';

const FillSheet = lazy(() => import('./fill-sheet'));

export const fillOffer = (participants: string[] = []): Offer | false =>
  participants.length > 0 && {
    label: 'Fill in',
    run: () => openSheet(<FillSheet participants={participants} />),
  };

const itemsByCampaign: Record<string, ReadonlySignal<ListItem[] | undefined>> = {};
let adding = false;

/** Adds a drawn name to its list, once. */
export function listOffer(list: List, name: string): Offer {
  const { id } = campaign();
  const isListed = (items?: ListItem[]) =>
    items?.some((item) => item.list === list && item.name === name);
  const items = (itemsByCampaign[id] ??= liveSignal(() => listItems(id)));
  if (isListed(items.value)) return { label: `In ${list}`, Icon: Check, done: true };

  async function add() {
    if (adding) return;
    adding = true;
    await attempt(async () => {
      if (isListed(await listItems(id))) return;
      await addItem(id, list, name);
      announce(`Added to ${list}`);
    });
    adding = false;
  }
  return { label: `Add to ${list}`, Icon: ListPlus, run: add };
}
