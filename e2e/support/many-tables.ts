import { BUILT_IN_TABLES } from '../../src/engine/solo/built-in-tables';
import { newId } from '../../src/storage/random';
import type { Table } from '../../src/tables/table';

const TEXTS = BUILT_IN_TABLES.flatMap(({ rows }) => rows.map(({ text }) => text));
/** Thirteen rows make a card table, one a rank. */
const LENGTHS = [6, 8, 10, 12, 12, 13, 20, 20, 20, 100];
const IN_A_FOLDER = 40;

const nameOf = (index: number) => `Table ${index + 1}`;

function tableAt(index: number): Table {
  const length = LENGTHS[index % LENGTHS.length] ?? 0;
  const texts = Array.from({ length }, (_, row) => TEXTS[(index * 31 + row) % TEXTS.length] ?? '');
  if (index % 4 === 3) texts[0] = `Draw on [[${nameOf(index - 1)}]]`;
  const folder = `Book ${Math.floor(index / IN_A_FOLDER) + 1}`;
  const shelved = { id: newId(), name: nameOf(index), folder };
  const rows = texts.map((text, row) => ({ low: row + 1, high: row + 1, text }));
  if (length !== 13) return { ...shelved, die: `d${length}`, rows };
  const ranked = rows.map(({ text, ...ranks }) => ({ key: { ranks }, text }));
  return { ...shelved, cards: true, rows: ranked };
}

/** Rows of the library: tables of 6 to 100 rows, in folders. A quarter draw on another. */
export const manyTables = (count: number) =>
  Array.from({ length: count }, (_, index) => {
    const value = tableAt(index);
    return { kind: 'table', id: value.id, value };
  });
