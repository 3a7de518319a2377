import { ListFilter, Star, TableOfContents } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Search } from '../../storage/journal-search';
import { Select } from '../kit/fields';
import { KIND_GROUPS } from './kinds';

export const NO_SEARCH: Search = { text: '', kinds: KIND_GROUPS.Everything, starred: false };

export const isSearching = ({ text, kinds, starred }: Search): boolean =>
  text.trim() !== '' || kinds.length > 0 || starred;

const GROUPS = Object.entries<readonly string[]>(KIND_GROUPS);

export function SearchBar({
  search,
  onChange,
}: {
  search: Search;
  onChange: (to: Search) => void;
}) {
  const [asked, setAsked] = useState(false);
  const listsScenes = search.kinds === KIND_GROUPS.Scenes;
  const filtering = asked || search.starred || (search.kinds.length > 0 && !listsScenes);

  function toggleFilters() {
    setAsked(!filtering);
    if (filtering) onChange({ ...NO_SEARCH, text: search.text });
  }

  return (
    <>
      <div class="search-bar">
        <input
          class="input"
          type="search"
          aria-label="Search the journal"
          placeholder="Search the journal"
          dir="auto"
          value={search.text}
          onInput={(event) => onChange({ ...search, text: event.currentTarget.value })}
        />
        <button class="chip" aria-label="Filter" aria-pressed={filtering} onClick={toggleFilters}>
          <ListFilter size={20} />
        </button>
        <button
          class="chip"
          aria-label="Jump to a scene"
          aria-pressed={listsScenes}
          onClick={() =>
            onChange(listsScenes ? NO_SEARCH : { ...NO_SEARCH, kinds: KIND_GROUPS.Scenes })
          }
        >
          <TableOfContents size={20} />
        </button>
      </div>
      {filtering && (
        <div class="search-filters">
          <button
            class="chip"
            aria-pressed={search.starred}
            onClick={() => onChange({ ...search, starred: !search.starred })}
          >
            <Star size={16} /> Starred
          </button>
          <Select
            label="Show"
            value={search.kinds}
            options={GROUPS.map(([label, value]) => ({ label, value }))}
            onChange={(kinds) => onChange({ ...search, kinds })}
          />
        </div>
      )}
    </>
  );
}
