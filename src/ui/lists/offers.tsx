import { Check, ListPlus } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import type { List } from '../../engine/lists';
import { addItem } from '../../storage/lists';
import { lazy } from '../kit/lazy';
import { announce, attempt } from '../kit/notices';
import { openSheet } from '../kit/sheets';
import { campaign } from '../state/campaign';
import { useListItems } from './items';

const FillSheet = lazy(() => import('./fill-sheet'));

export function FillOffer({ participants }: { participants: string[] }) {
  if (participants.length === 0) return null;
  return (
    <button class="chip" onClick={() => openSheet(<FillSheet participants={participants} />)}>
      Fill in
    </button>
  );
}

/** Adds a drawn name to its list, once. */
export function ListOffer({ list, name }: { list: List; name: string }) {
  const listed = useListItems()?.some((item) => item.list === list && item.name === name);
  const adding = useRef(false);
  async function add() {
    if (listed || adding.current) return;
    adding.current = true;
    if (await attempt(() => addItem(campaign().id, list, name))) announce(`Added to ${list}`);
    adding.current = false;
  }
  return (
    <button class="chip" aria-disabled={listed} onClick={() => void add()}>
      {listed ? <Check size={16} /> : <ListPlus size={16} />}
      {listed ? `In ${list}` : `Add to ${list}`}
    </button>
  );
}
