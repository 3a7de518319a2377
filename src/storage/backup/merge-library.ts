import type { LibraryRow } from '../database';
import { newId } from '../random';
import type { LibraryItem } from './read';

type Value = LibraryItem['value'];

/** The name itself if it is free, and then "Wolf (restored)", "Wolf (restored 2)". */
export function freeName(name: string, taken: ReadonlySet<string>, longest = 200): string {
  let free = name;
  for (let copy = 1; taken.has(free); copy++) {
    const suffix = copy === 1 ? ' (restored)' : ` (restored ${copy})`;
    free = name.slice(0, longest - suffix.length).trimEnd() + suffix;
  }
  return free;
}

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

/** The rows to write so that the library gains what it lacks, and loses nothing unasked. */
export function mergeLibrary(
  stored: LibraryRow[],
  incoming: LibraryItem[],
  withEdits: boolean,
): LibraryRow[] {
  return [...new Set(incoming.map(({ kind }) => kind))].flatMap((kind) => {
    const here = stored.filter((row) => row.kind === kind).map((row) => row.value as Value);
    const ids = new Set(here.map(({ id }) => id));
    const names = new Set(here.map(({ name }) => name));
    const likenesses = new Set(here.map(likeness));

    return incoming.flatMap(({ value, isEdit, ...item }): LibraryRow[] => {
      if (item.kind !== kind) return [];
      if (isEdit) return withEdits ? [{ kind, id: value.id, value }] : [];
      if (likenesses.has(likeness(value))) return [];
      const id = ids.has(value.id) ? newId() : value.id;
      const name = freeName(value.name, names, item.longestName);
      return [{ kind, id, value: { ...value, id, name } }];
    });
  });
}
