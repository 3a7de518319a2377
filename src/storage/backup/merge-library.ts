import { pathKey } from '../../tables/references';
import type { Table } from '../../tables/table';
import type { LibraryRow } from '../database';
import { freeName } from '../free-name';
import { newId } from '../random';
import type { NamedRow } from './library-kinds';
import { keepTrueTwins, withBlankReferences, withReferencesKept } from './merge-tables';
import type { LibraryItem } from './read';

type Value = NamedRow['value'];

const inKeyOrder = (_key: string, value: unknown) =>
  value instanceof Object && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Equal for two items that differ only in their id, or in having been restored. */
const likeness = (value: Value) =>
  JSON.stringify(
    { ...value, id: '', name: value.name.replace(/ \(restored( \d+)?\)$/, '') },
    inKeyOrder,
  );

function lookAlikes<Item extends Value>(
  here: Item[],
  incoming: Item[],
  essence: (item: Item) => Value = (item) => item,
): Map<Item, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of here) {
    const key = likeness(essence(item));
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return new Map(incoming.map((item) => [item, groups.get(likeness(essence(item))) ?? []]));
}

/** What one kind of the library holds already. */
export interface Shelved {
  items: Value[];
  /** Those of damaged rows too. */
  ids: ReadonlySet<string>;
}

/** Gives those without a twin a free id and name. `newIds` learns where each item ended up. */
function newcomers<Item extends Value>(
  { items, ids }: Shelved,
  twins: Map<Item, Item[]>,
  longestName: number,
  newIds: Map<string, string>,
): Item[] {
  const here = new Set(items.map(pathKey));
  const taken = new Set([...here, ...[...twins.keys()].map(pathKey)]);
  return [...twins].flatMap(([item, alike]) => {
    const twin = alike.find(({ id }) => id === item.id) ?? alike[0];
    const id = twin?.id ?? (ids.has(item.id) ? newId() : item.id);
    newIds.set(item.id, id);
    if (twin) return [];
    const isTaken = (name: string) => taken.has(pathKey({ ...item, name }));
    const clashes = here.has(pathKey(item));
    const name = clashes ? freeName(item.name, 'restored', isTaken, longestName) : item.name;
    taken.add(pathKey({ ...item, name }));
    return [{ ...item, id, name }];
  });
}

/**
 * The rows to write so that the library gains what it lacks, and loses nothing unasked. `newIds`
 * gives the id here of each of the backup's own items.
 */
export function mergeLibrary(
  stored: ReadonlyMap<string, Shelved>,
  incoming: LibraryItem[],
  withEdits: boolean,
): { rows: LibraryRow[]; newIds: ReadonlyMap<string, string> } {
  const newIds = new Map<string, string>();

  function merged(kind: string, shelved: Shelved): Value[] {
    const own = incoming.filter((item) => item.kind === kind && !item.isEdit);
    const values = own.map(({ value }) => value);
    const longest = own[0]?.longestName ?? 0;
    if (kind !== 'table') {
      return newcomers(shelved, lookAlikes(shelved.items, values), longest, newIds);
    }
    const [here, tables] = [shelved.items, values] as [Table[], Table[]];
    const twins = lookAlikes(here, tables, withBlankReferences);
    keepTrueTwins(here, twins);
    return withReferencesKept(here, tables, newcomers(shelved, twins, longest, newIds), newIds);
  }

  const edits = incoming.filter(({ isEdit }) => isEdit && withEdits);
  const added = [...stored].flatMap(([kind, shelved]) =>
    merged(kind, shelved).map((value) => ({ kind, value })),
  );
  const rows = [...edits, ...added].map(({ kind, value }) => ({ kind, id: value.id, value }));
  return { rows, newIds };
}
