import type { StoredEntry } from '../../engine/entry';
import { fold } from '../../engine/words';
import { finderFor, reachOf } from '../../tables/references';
import type { Table } from '../../tables/table';
import { charactersIn } from '../characters';
import { storedGame } from '../games';
import type { SavedCampaign } from './format';
import type { NamedRow } from './library-kinds';

function addStrings(value: unknown, strings: Set<string>): void {
  if (typeof value === 'string') strings.add(value);
  else if (value instanceof Object) {
    for (const inner of Object.values(value)) addStrings(inner, strings);
  }
}

/** Spaced so that one name holds another only as whole words: "Orc fighter 2" holds "Orc". */
const spaced = (name: string) => ` ${fold(name)} `;

/** Narrows what a backup takes of the library. */
export interface Use {
  /** In place of reading all of it. */
  read?: () => Promise<object[]>;
  /** Call it with the whole journal first, a chunk at a time. */
  see?(entries: StoredEntry[]): void;
  usedOf?(campaigns: SavedCampaign[], library: NamedRow[]): NamedRow[];
}

/** Finds what play has used of the library. */
export function trackUse(): Use {
  /** Every string in the results' data and in the state. The ids of what they used are among them. */
  const strings = new Set<string>();
  /** A character copies its creature and keeps no id, so only its name tells. */
  const fighters = new Set<string>();
  /** The name that each table had when it was drawn on, by id. */
  const drawn = new Map<string, string>();

  function see(entries: StoredEntry[]): void {
    for (const entry of entries) {
      if (!('draws' in entry)) continue;
      addStrings(entry.data, strings);
      addStrings([entry.actor, entry.attacked], fighters);
      if (entry.kind === 'fight-end') addStrings(entry.data?.foes, fighters);
      if (entry.kind === 'table' && entry.data) drawn.set(entry.data.table, entry.prompt ?? '');
      if (entry.kind !== 'tables') continue;
      for (const { table, name } of entry.data?.parts ?? []) drawn.set(table, name);
    }
  }

  function usedTables(library: NamedRow[]): NamedRow[] {
    const ofKind = (wanted: string) =>
      library.flatMap(({ kind, value }) => (kind === wanted ? [value as Table] : []));
    // Any draw may read an edited chart, and the journal doesn't say which did.
    const [edits, own] = [ofKind('chart'), ofKind('table')];
    // A restore may have given a table another id than the journal has for it.
    const ids = new Set(library.map(({ id }) => id));
    const strayed = new Set([...drawn].flatMap(([id, name]) => (ids.has(id) ? [] : name)));
    const used = own.filter(({ id, name }) => strings.has(id) || strayed.has(name));
    const reached = reachOf([...edits, ...used], finderFor([...edits, ...own]));
    return library.filter(({ value }) => reached.has(value as Table));
  }

  function usedOfGame({ game, state }: SavedCampaign, library: NamedRow[]): NamedRow[] {
    const kinds = new Map(Object.entries(storedGame(game).library ?? {}));
    const ofGame = library.filter(({ kind }) => kinds.has(kind));
    for (const { name } of charactersIn(game, state)) fighters.add(name);
    const met = Array.from(fighters, spaced).join('\n');
    const isUsed = ({ kind, id, value: { name } }: NamedRow) =>
      kinds.get(kind)?.alwaysSent ||
      strings.has(id) ||
      strings.has(name) ||
      met.includes(spaced(name));
    // A creature brings what it is made of, such as its weapon.
    const used = new Set(ofGame.filter(isUsed));
    for (const { value } of used) {
      const parts = new Set<string>();
      addStrings(value, parts);
      for (const row of ofGame) if (parts.has(row.id)) used.add(row);
    }
    return [...used];
  }

  function usedOf(campaigns: SavedCampaign[], library: NamedRow[]): NamedRow[] {
    for (const { state } of campaigns) addStrings(state, strings);
    const used = new Set(campaigns.flatMap((campaign) => usedOfGame(campaign, library)));
    return [...usedTables(library), ...used];
  }

  return { see, usedOf };
}
