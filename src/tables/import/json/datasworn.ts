import * as v from 'valibot';
import type { Found, Imported, Progress } from '../found';
import { isRecord, leftOut, MOST_REASONS, numberedReading, referable, Whole } from './fields';

/** Far deeper than a rulebook nests its oracles, and far short of overflowing the stack. */
const DEEPEST_FOLDER = 20;
/** Each further roll that a row asks for is written out as a reference, so their number is capped. */
const MOST_ROLLS = 20;

const Words = v.nullish(v.string(), '');
const Bounds = { min: v.nullish(Whole), max: v.nullish(Whole) };
const OracleRoll = v.object({
  oracle: Words,
  dice: Words,
  number_of_rolls: v.nullish(v.pipe(Whole, v.minValue(1), v.maxValue(MOST_ROLLS)), 1),
});
const Row = v.object({
  ...Bounds,
  roll: v.nullish(v.object(Bounds)),
  text: Words,
  text2: Words,
  text3: Words,
  oracle_rolls: v.nullish(v.array(OracleRoll), []),
});
const Table = v.object({ _id: Words, dice: v.nullish(v.string(), '1d100'), rows: v.array(Row) });
const Source = v.object({
  authors: v.fallback(v.array(v.object({ name: v.string() })), []),
  license: v.fallback(v.string(), ''),
});

interface Place {
  name: string;
  folders: string[];
  credit: string;
}
type Oracle = Place & v.InferOutput<typeof Table>;

const pathOf = ({ folders, name }: Place) => [...folders, name].join('/');

function creditOf(source: unknown): string {
  const parsed = v.safeParse(Source, source);
  if (!parsed.success) return '';
  const { authors, license } = parsed.output;
  const [, terms, version] =
    /creativecommons\.org\/licenses\/([a-z-]+)\/(\d\.\d)/.exec(license) ?? [];
  const licence = terms ? `CC ${terms.toUpperCase()} ${version}` : license;
  return [...authors.map(({ name }) => name), licence].filter(Boolean).join(', ');
}

/** Markdown's links and emphasis, reduced to their words. */
const words = (markdown: string) =>
  markdown
    .replaceAll(/\[([^[\]]{0,300})\]\([^()\s]{0,300}\)/g, '$1')
    .replaceAll(/\{\{table[^{}]{0,300}\}\}/g, '')
    .replaceAll(/(\*\*|__)(.{1,500}?)\1/g, '$2')
    .replaceAll(/(?<!\w)([*_])(?!\s)([^*_\n]{1,500})\1(?!\w)/g, '$2')
    .trim();

function oraclesIn(file: Record<string, unknown>, notes: string[]): Oracle[] {
  const oracles: Oracle[] = [];
  const taken = new Map<string, number>();

  function visit(node: unknown, key: string, folders: string[], inherited: string) {
    if (!isRecord(node)) return;
    const name = referable(typeof node.name === 'string' ? node.name : key) || 'Oracle';
    const credit = creditOf(node['_source']) || inherited;
    if ('rows' in node) {
      const parsed = v.safeParse(Table, node, { abortEarly: true });
      const path = pathOf({ folders, name, credit }).toLowerCase();
      const count = (taken.get(path) ?? 0) + 1;
      taken.set(path, count);
      const unique = count > 1 ? `${name} ${count}` : name;
      if (parsed.success) oracles.push({ ...parsed.output, name: unique, folders, credit });
      else notes.push(leftOut(node, parsed.issues));
    } else if (folders.length >= DEEPEST_FOLDER) {
      notes.push(`“${name}” was left out: collections nest at most ${DEEPEST_FOLDER} deep.`);
    } else {
      visitAll(node.contents, [...folders, name], credit);
      visitAll(node.collections, [...folders, name], credit);
    }
  }

  function visitAll(nodes: unknown, folders: string[], credit: string) {
    if (typeof nodes !== 'object' || !nodes) return;
    for (const [key, node] of Object.entries(nodes)) visit(node, key, folders, credit);
  }

  const title = typeof file.title === 'string' ? referable(file.title) : '';
  visitAll(file.oracles ?? [file], title ? [title] : [], creditOf(file));
  return oracles;
}

export const isDatasworn = (data: unknown): data is Record<string, unknown> =>
  isRecord(data) &&
  ('datasworn_version' in data || 'oracle_type' in data || isRecord(data.oracles));

export function readDatasworn(file: Record<string, unknown>, onProgress?: Progress): Imported {
  const notes: string[] = [];
  const oracles = oraclesIn(file, notes);
  const byId = new Map(oracles.map((oracle) => [oracle['_id'], oracle]));

  function textOf(row: v.InferOutput<typeof Row>, from: Oracle, problems: Set<string>): string {
    const text = [row.text, row.text2, row.text3].map(words).filter(Boolean).join(' — ');
    const references = row.oracle_rolls.flatMap(({ oracle, dice, number_of_rolls: length }) => {
      const target = oracle ? byId.get(oracle) : from;
      if (!target) {
        problems.add(
          `“${text}” draws on ${oracle}, which is not in this file. Add [[its name]] to the row if you have it.`,
        );
        return [];
      }
      if (dice && dice !== target.dice) {
        problems.add(
          `“${text}” asks for ${dice} on “${target.name}”, which is drawn with its own ${target.dice}.`,
        );
      }
      return Array.from({ length }, () => `[[${target === from ? from.name : pathOf(target)}]]`);
    });
    return [text, references.join('; ')].filter(Boolean).join(' → ');
  }

  const found = oracles.flatMap((oracle, at): Found[] => {
    onProgress?.(at, oracles.length);
    const problems = new Set<string>();
    const rows = oracle.rows.flatMap((row) => {
      const { min, max } = row.roll ?? row;
      if (typeof min !== 'number' || typeof max !== 'number') return [];
      return { low: min, high: max, text: textOf(row, oracle, problems) };
    });
    if (rows.length === 0) {
      notes.push(`“${oracle.name}” was left out: none of its rows has a range.`);
      return [];
    }
    const reading = numberedReading(oracle.name, oracle.dice, rows);
    if (oracle.folders.length > 0) reading.table.folder = oracle.folders.join(' / ');
    if (oracle.credit) reading.table.credit = oracle.credit;
    reading.problems.push(...problems);
    return [{ readings: [reading] }];
  });
  return found.length > 0
    ? { format: 'Datasworn', found, notes }
    : {
        problem: [
          'This Datasworn file has no tables under “oracles”.',
          ...notes.slice(0, MOST_REASONS),
        ].join(' '),
      };
}
