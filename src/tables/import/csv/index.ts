import { DELIMITERS, openSheet } from '../../csv-cells';
import { TABLE_LIMITS } from '../../limits';
import type { Imported } from '../found';
import { buildReading, quote } from '../ranges';
import { unfenced } from '../unfenced';
import { numberedBlocks, unnumberedBlocks, type Block } from './blocks';
import { MOST_COLUMNS, widthOf } from './columns';
import { hasRoll, isHeader, linesOf, roleOf, spanOf, type Line } from './lines';
import { readBlock } from './readings';

const SAMPLE = { characters: 30_000, lines: 60 };
const MOST_LINES = 100_000;
const MOST_CELLS = 250_000;

const share = (lines: Line[], test: (line: Line) => unknown) =>
  lines.filter(test).length / (lines.length || 1);

/** "11,12 Goblins" and "1,000 coins": the comma is inside a number. */
function commaInNumber({ raw: [before = '', after = ''], filled }: Line): boolean {
  const digits = /^ ?(\d+)[.):]?\s+\S/.exec(after)?.[1];
  return (
    /^\d+$/.test(before) &&
    filled.length > 1 &&
    (Number(digits) === Number(before) + 1 || /^\d00\b/.test(digits ?? ''))
  );
}

const isNumbered = (lines: Line[]) => {
  const wide = lines.filter(({ filled }) => filled.length > 1);
  const rows = wide.filter((line) => !isHeader(line));
  return share(rows, hasRoll) >= 0.5 && share(lines, (line) => line.filled.length > 1) >= 0.3;
};

/** How surely these lines are a sheet's rows, and not a list that has commas in it. 0 is not. */
function likelihood(lines: Line[], delimiter: string): number {
  const wide = lines.filter(({ filled }) => filled.length > 1);
  const rows = lines.slice(
    Math.max(
      0,
      lines.findIndex(({ filled }) => filled.length > 1),
    ),
  );
  if (
    share(lines, ({ filled }) => /^(?:\||[-*+•◦▪] |[-*+•◦▪]$|\d{1,3}[.)] )/.test(filled[0] ?? '')) >
    0.4
  )
    return 0;
  const headed = wide
    .slice(0, 3)
    .some(
      (line) =>
        isHeader(line) &&
        roleOf(line.filled[0] ?? '') &&
        line.filled.every((cell) => cell.length < 40),
    );
  const spaced = delimiter !== '\t' && share(wide, ({ raw }) => raw[1]?.startsWith(' ')) >= 0.5;
  if (isNumbered(lines)) {
    if (!headed && delimiter === ',' && share(wide, commaInNumber) >= 0.5) return 0;
    const leading = share(lines, ({ filled }) => filled.length > 1 && spanOf(filled[0]));
    if (headed || leading >= 0.5) return 2 + leading;
    if (!spaced && share(rows, ({ filled }) => filled.length > 1) > 0.8) return 1.5;
  }
  if (spaced || rows.length < 2 || (wide.length === 1 && !headed)) return 0;
  if (wide.length === 0) {
    const padded = lines.every(({ raw }) => raw.length > 1);
    const quoted = lines.some(({ raw }) => raw[0]?.includes(delimiter));
    return delimiter !== '\t' && (padded || quoted) ? 0.5 : 0;
  }
  const even = share(rows, ({ raw, afterGap }) => afterGap || raw.length === rows[0]?.raw.length);
  return headed || even === 1 || (delimiter === '\t' && wide.length * 2 > rows.length) ? 1 : 0;
}

function likeliest(text: string): string | undefined {
  const start =
    text.length > SAMPLE.characters
      ? text.slice(0, text.lastIndexOf('\n', SAMPLE.characters) + 1 || SAMPLE.characters)
      : text;
  const scores = DELIMITERS.filter((delimiter) => start.includes(delimiter)).map((delimiter) => ({
    delimiter,
    score: likelihood(linesOf(start, delimiter).slice(0, SAMPLE.lines), delimiter),
  }));
  return scores.toSorted((a, b) => b.score - a.score).find(({ score }) => score > 0)?.delimiter;
}

/** Copied from a PDF, a tab follows each roll and long results wrap. */
const wraps = ({ body }: Block) => body.some((line) => line.raw.length === 1 && !hasRoll(line));

/** Undefined if the text is not comma, semicolon or tab separated. */
export function readDelimited(file: string, name: string): Imported | undefined {
  const { text, delimiter = likeliest(text) } = openSheet(unfenced(file));
  if (!delimiter) return undefined;
  if (text.split('\n', MOST_LINES + 1).length > MOST_LINES) {
    return { problem: 'A table holds at most 10,000 rows, and a sheet 100,000 lines.' };
  }
  const lines = linesOf(text, delimiter);
  if (widthOf(lines) > MOST_COLUMNS)
    return { problem: `A sheet holds at most ${MOST_COLUMNS} columns.` };
  if (lines.reduce((sum, { filled }) => sum + filled.length, 0) > MOST_CELLS) {
    return { problem: 'A sheet holds at most 250,000 cells. Import it in parts.' };
  }
  const numbered = isNumbered(lines.slice(0, SAMPLE.lines));
  const lone = lines.every(({ filled }) => filled.length === 1);
  const blocks = numbered ? numberedBlocks(lines) : unnumberedBlocks(lines);
  if (blocks.some(({ body }) => body.length > TABLE_LIMITS.rows))
    return { problem: 'A table holds at most 10,000 rows.' };
  if (numbered && delimiter === '\t' && widthOf(lines) === 2 && blocks.some(wraps))
    return undefined;

  const found = blocks.flatMap((block) => readBlock(block, { name, delimiter }));
  if (found.length === 0) {
    return lines.some(isHeader)
      ? { problem: 'This sheet has no results beside its rolls.' }
      : undefined;
  }
  if (!numbered && !lone && delimiter !== '\t') {
    const rows = lines.map(({ raw, number }) => ({
      range: '',
      text: raw.join(delimiter).trim(),
      line: number,
    }));
    found[0]?.readings.push(buildReading({ name, rows, label: 'Each whole line is a result' }));
  }
  const unused = blocks.flatMap(({ titles }) => titles.slice(1)).filter((line) => !isHeader(line));
  const notes = unused
    .slice(0, 20)
    .map(
      ({ number, filled }) =>
        `Line ${number}, ${quote(filled.join(' '))}, stands above the table and is left out.`,
    );
  const gap =
    !numbered && blocks.flatMap(({ body }) => body.slice(1)).find(({ afterGap }) => afterGap);
  if (gap)
    notes.push(`Line ${gap.number} follows an empty row, and is read as more of the same table.`);
  return { format: delimiter === '\t' ? 'Spreadsheet' : 'CSV', found, notes };
}
