import * as v from 'valibot';
import type { Found, Imported, Progress } from '../found';
import { isRecord, leftOut, MOST_REASONS, numberedReading, referable, Whole } from './fields';
import { htmlText } from './html-text';

const Words = v.nullish(v.string(), '');
const Result = v.object({
  text: Words,
  name: Words,
  description: Words,
  range: v.nullish(v.array(v.nullable(Whole)), []),
  weight: v.fallback(v.pipe(Whole, v.minValue(1)), 1),
  documentUuid: Words,
  documentCollection: Words,
  collection: Words,
});
const Table = v.object({ name: Words, formula: Words, results: v.array(Result) });

const LINK = /[@&]\w{1,30}\[([^[\]]{0,300})\](?:\{([^{}]{0,300})\})?/g;
const INLINE_ROLL = /\[\[((?:[^[\]]|\[[^[\]]{0,40}\]){0,300})\]\](?:\{([^{}]{0,300})\})?/g;

/** `/r 1d6[fire] # burns` is `1d6`. */
const formulaOf = (command: string) =>
  command
    .replace(/^\/\w+/, '')
    .replaceAll(/#.*|\[[^[\]]*\]/g, '')
    .trim();

/** Foundry's `[[...]]` is a roll, never a table, so none is left. */
const words = (html: string) =>
  htmlText(html)
    .replaceAll(LINK, (_, target: string, label?: string) => label ?? target.replace(/^.*\./, ''))
    .replaceAll(INLINE_ROLL, (_, command: string, label?: string) => label ?? formulaOf(command))
    .replaceAll(/\[{2,}/g, '[');

function textOf(result: v.InferOutput<typeof Result>): string {
  const [title = '', ...rest] = new Set(
    [result.name, result.text, result.description].map(words).filter(Boolean),
  );
  const target = result.documentUuid || result.documentCollection || result.collection;
  const drawsOn = title && /\bRollTable\b/.test(target);
  return [drawsOn ? `[[${referable(title)}]]` : title, ...rest].join(': ');
}

export const isFoundry = (data: unknown): boolean =>
  isRecord(data) &&
  Array.isArray(data.results) &&
  ('formula' in data ||
    data.results.some((row) => isRecord(row) && ('range' in row || 'weight' in row)));

export function readFoundry(tables: unknown[], onProgress?: Progress): Imported {
  const found: Found[] = [];
  const notes: string[] = [];
  for (const [at, data] of tables.entries()) {
    onProgress?.(at, tables.length);
    const parsed = v.safeParse(Table, data, { abortEarly: true });
    if (!parsed.success) {
      notes.push(leftOut(data, parsed.issues));
      continue;
    }
    const { formula, results } = parsed.output;
    const name = referable(parsed.output.name) || 'Foundry table';
    let last = 0;
    const rows = results.map((result) => {
      const low = result.range[0] ?? last + 1;
      last = result.range[1] ?? low + result.weight - 1;
      return { low, high: last, text: textOf(result) };
    });
    if (rows.length === 0) notes.push(`“${name}” was left out: it has no results.`);
    else found.push({ readings: [numberedReading(name, formula, rows)] });
  }
  return found.length > 0
    ? { format: 'Foundry RollTable', found, notes }
    : { problem: notes.slice(0, MOST_REASONS).join(' ') };
}
