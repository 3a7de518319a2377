import { ListFilter, Star, TableOfContents } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { Select } from '../kit/fields';
import { currentGame } from '../state/games';
import { filtersOf } from './filters';

/** What the player has asked for. */
export interface Wanted {
  text: string;
  filter: string;
  starred: boolean;
}

export const NO_SEARCH: Wanted = { text: '', filter: 'Everything', starred: false };

const SCENES: Wanted = { ...NO_SEARCH, filter: 'Scenes' };

export const listsScenes = ({ filter }: Wanted): boolean => filter === SCENES.filter;
const isFiltered = ({ filter }: Wanted) => filter !== NO_SEARCH.filter;

export const isSearching = (search: Wanted): boolean =>
  search.text.trim() !== '' || isFiltered(search) || search.starred;

export function SearchBar({
  search,
  onChange,
}: {
  search: Wanted;
  onChange: (to: Wanted) => void;
}) {
  const [asked, setAsked] = useState(false);
  const ofScenes = listsScenes(search);
  const filtering = asked || search.starred || (isFiltered(search) && !ofScenes);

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
          aria-pressed={ofScenes}
          onClick={() => onChange(ofScenes ? NO_SEARCH : SCENES)}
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
            value={search.filter}
            options={[...filtersOf(currentGame()).keys()].map((name) => ({
              label: name,
              value: name,
            }))}
            onChange={(filter) => onChange({ ...search, filter })}
          />
        </div>
      )}
    </>
  );
}
