import { useRef } from 'preact/hooks';
import { readPage, withLatest, type JournalPage } from '../../storage/journal-page';
import { justSaved } from '../state/act';
import { unhurried, useLive } from '../state/live';

/** The journal around a position. What this window saves joins it at once, and is read back later. */
export function usePage(campaignId: string, anchor: number, unfolded: string[]) {
  const read = useLive(
    unhurried(() => readPage(campaignId, anchor, unfolded)),
    [anchor, unfolded],
  );
  const latest = justSaved.value;
  const last = useRef<{ read?: JournalPage; page?: JournalPage; latest: unknown }>({ latest });
  let page = read === last.current.read ? last.current.page : read;
  if (page && latest !== last.current.latest && latest[0]?.campaign === campaignId) {
    page = withLatest(page, latest);
  }
  last.current = { read, page, latest };
  return page;
}
