import type { RollTable } from './table';

/** `[[Weather]]`, `[[Sea/Weather]]`, or Obsidian's `[[Weather|the sky]]`. */
export const REFERENCE = /\[\[([^[\]\n|]{1,400})(?:\|[^[\]\n]{0,200})?\]\]/g;

const referencesIn = (text: string): string[] =>
  Array.from(text.matchAll(REFERENCE), ([, name = '']) => name);

const fold = (path: string) =>
  path
    .normalize()
    .toLowerCase()
    .split('/')
    .map((part) => part.trim().replace(/\s+/g, ' '))
    .join('/');

export type Finder = (reference: string, from: RollTable) => RollTable | undefined;

/** Finds a table by its name or the end of its path: in the same folder first, then the latest. */
export function finderFor(tables: readonly RollTable[]): Finder {
  const byPath = new Map<string, RollTable[]>();
  for (const table of tables) {
    const parts = fold(`${table.folder ?? ''}/${table.name}`).split('/');
    parts.forEach((_, start) => {
      const path = parts.slice(start).join('/');
      const namesakes = byPath.get(path);
      if (namesakes) namesakes.push(table);
      else byPath.set(path, [table]);
    });
  }
  return (reference, from) => {
    const namesakes = byPath.get(fold(reference)) ?? [];
    if (namesakes.length === 1) return namesakes[0];
    const near = namesakes.filter(({ folder }) => folder === from.folder);
    return near.includes(from) ? from : (near.at(-1) ?? namesakes.at(-1));
  };
}

/** The tables that a draw on this one could reach and can never get out of. */
export function endlessFrom(start: RollTable, find: Finder): RollTable[] {
  const needs = new Map<RollTable, RollTable[][]>([[start, []]]);
  // A Map visits what is added while it is being walked.
  for (const [table, rows] of needs) {
    for (const { text } of table.rows) {
      const inner = referencesIn(text).flatMap((name) => find(name, table) ?? []);
      rows.push(inner);
      for (const each of inner) if (!needs.has(each)) needs.set(each, []);
    }
  }
  for (let settled = false; !settled;) {
    settled = true;
    for (const [table, rows] of [...needs].toReversed()) {
      const ends = rows.length === 0 || rows.some((row) => !row.some((each) => needs.has(each)));
      if (ends) settled = !needs.delete(table);
    }
  }
  return [...needs.keys()];
}
