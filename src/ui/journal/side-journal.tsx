import { EntryList } from './entry-list';

export default function SideJournal() {
  return (
    <aside class="side-journal" aria-label="The story so far">
      <EntryList />
    </aside>
  );
}
