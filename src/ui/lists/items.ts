import type { List, ListItem } from '../../engine/lists';
import { listItems } from '../../storage/lists';
import { campaign } from '../state/campaign';
import { useLive } from '../state/live';

/** What one of each list is called. */
export const ONE_OF: Record<List, string> = {
  threads: 'thread',
  people: 'person',
  places: 'place',
};

/** Everything on the open campaign's lists, undefined until it is read. */
export function useListItems(): ListItem[] | undefined {
  const { id } = campaign();
  return useLive(() => listItems(id), [id]);
}
