import { Check, ListPlus } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import type { List } from '../../../campaign/lists';
import { addItem } from '../../../storage/lists';
import { campaign } from '../../app/campaign';
import { announce, attempt } from '../../app/notices';
import { openSheet } from '../../app/sheets';
import { lazy } from '../../components/lazy';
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
