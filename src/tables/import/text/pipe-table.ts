import { rangeBehindDate } from '../dates';
import type { Found } from '../found';
import { dieIn } from '../infer-die';
import { buildReading, parseRange, type WrittenRow } from '../ranges';
import { plainWords } from './inline';
import { checkRows, foundOf, nameIn, type Line } from './lines';
import type { Heading } from './numbered';

interface Cells {
  cells: string[];
  line: number;
}

/** Each column becomes a table, so the rest of a wider row stays in its last cell. */
const MOST_COLUMNS = 100;
const ROLL_HEADING = /^(?:dice:|(?:roll|die|dice|range|#|no\.?|%|\d?d[\d%]+)(?:$|\W))/i;

export const isDivider = (text: string): boolean =>
  text.includes('|') && text.includes('-') && !/[^-:|+>\s]/.test(text);

export function cellsOf({ text, line }: Line): Cells {
  const row = text.trim();
  const cells: string[] = [];
  let from = 0;
  for (const { 0: token, index } of row.matchAll(
    /\\.|\[\[[^[\]|]{1,400}\|[^[\]|]{0,200}\]\]|\|/g,
  )) {
    if (token !== '|' || cells.length === MOST_COLUMNS) continue;
    if (index > 0) cells.push(row.slice(from, index));
    from = index + 1;
  }
  if (from < row.length) cells.push(row.slice(from));
  return { cells: cells.map((cell) => plainWords(cell.trim())), line };
}

const isRoll = (cell: string) => Boolean(parseRange(cell) ?? rangeBehindDate(cell));

/** The columns that hold rolls: the first that does, and any later one that looks just like it. */
function rollColumns(head: readonly string[], body: readonly Cells[], width: number): number[] {
  const column = (at: number) => body.map(({ cells }) => cells[at] ?? '').filter(Boolean);
  const headed = (at: number) => ROLL_HEADING.test(head[at] ?? '');
  const rolls = Array.from({ length: width }, (_, at) => at).filter((at) => {
    const cells = column(at);
    return (
      cells.length > 0 &&
      (cells.filter(isRoll).length * 2 >= cells.length ||
        (at === 0 && /^dice:/i.test(head[0] ?? '')))
    );
  });
  const opens = (at: number) => (parseRange(column(at)[0] ?? '')?.[0].low ?? Infinity) <= 1;
  const first = rolls.find(headed) ?? rolls.find((at) => at === 0 || opens(at));
  if (first === undefined || width === 1) return [];
  return rolls.filter(
    (at) =>
      at === first ||
      (at > first + 1 &&
        at < width - 1 &&
        (headed(at) || (head[at] ?? '') === (head[first] ?? ''))),
  );
}

/** A pipe table's lines as tables: one for each column of results. */
export function readPipeTable(lines: readonly Line[], heading: Heading): Found[] {
  checkRows(lines.length - 2);
  const rows = lines
    .filter(({ text }, at) =>
      at > 1 ? !/^[|\s]*-{3}/.test(text) || !isDivider(text) : !isDivider(text),
    )
    .map(cellsOf);
  const top = rows[0]?.cells ?? [];
  const hasHead =
    !isRoll(top[0] ?? '') && (isDivider(lines[1]?.text ?? '') || isRoll(rows[1]?.cells[0] ?? ''));
  const head = hasHead ? top : [];
  const body = rows.slice(hasHead ? 1 : 0).filter(({ cells }) => cells.some(Boolean));
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), head.length);
  const rolls = rollColumns(head, body, width);

  const tables: {
    title: string;
    dieHint: string | undefined;
    roll?: number;
    rows: WrittenRow[];
  }[] = [];
  // Cells past the header's last come from a pipe in the text that wasn't escaped.
  const last = (head.length > 1 ? head.length : width) - 1;
  const textAt = (cells: string[], at: number) =>
    at === last ? cells.slice(at).join(' | ') : (cells[at] ?? '');
  for (let at = 0; at <= last; at++) {
    if (rolls.includes(at)) continue;
    const roll = rolls.findLast((each) => each < at) ?? rolls[0];
    const written = body
      .map(({ cells, line }) => ({ range: cells[roll ?? -1] ?? '', text: textAt(cells, at), line }))
      .filter(({ range, text }) => range || text);
    if (written.length === 0 || (last > 1 && written.every(({ text }) => !text))) continue;
    const title = head[at] ?? '';
    const start = parseRange(written[0]?.range ?? '')?.[0].low ?? 0;
    const continued = tables.findLast(
      (table) =>
        table.title === title &&
        table.roll !== roll &&
        start > (parseRange(table.rows.at(-1)?.range ?? '')?.[0].low ?? Infinity),
    );
    const dieHint = [head[roll ?? at], heading.dieHint].find((each) => dieIn(each ?? ''));
    if (continued) continued.rows = continued.rows.concat(written);
    else tables.push({ title, dieHint, roll, rows: written });
  }

  return tables.map(({ title, dieHint, rows: written }, index) => {
    checkRows(written.length);
    const column = nameIn(title);
    const name =
      tables.length > 1
        ? [heading.name, column || index + 1].filter(Boolean).join(': ')
        : heading.name || column;
    const reading = buildReading({ name, dieHint, rows: written });
    if (index > 0 || tables.length === 1 || rolls.length > 1) return foundOf(reading);
    const joined = body.map(({ cells, line }) => ({
      range: cells[rolls[0] ?? -1] ?? '',
      text: cells.filter((cell, at) => cell && at !== rolls[0]).join(' — '),
      line,
    }));
    return foundOf(
      reading,
      buildReading({
        name: heading.name || column,
        dieHint,
        rows: joined,
        label: 'All columns are one result',
      }),
    );
  });
}
