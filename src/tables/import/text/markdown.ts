import type { Found } from '../found';
import { dieIn } from '../infer-die';
import { plainWords } from './inline';
import { isTitle, leftOut, nameIn, type Line, type Tables } from './lines';
import { isDivider, readPipeTable } from './pipe-table';
import { readText } from './read-text';

export const HEADING = /^ {0,3}#{1,6}[ \t]/;
const LIST_ITEM = /^\s{0,20}(?:[-*+]|\d{1,5}[.)])\s/;
export const SCAFFOLD = /^\s{0,20}(?:\^[\w-]{1,99}|(?:```|~~~)\w{0,20})\s{0,20}$/;

const isPiped = (text = '') => text.trimStart().startsWith('|');

export function isMarkdown(lines: readonly Line[]): boolean {
  return (
    lines[0]?.text === '---' ||
    lines.some(
      ({ text }, at) =>
        (HEADING.test(text) && !/^#\s+(?:result|effect)/i.test(text)) ||
        isDivider(text) ||
        (isPiped(text) && isPiped(lines[at + 1]?.text)) ||
        /\*\*[^*\s][^*]{0,99}\*\*|\]\((?:http|#)/.test(text),
    )
  );
}

function frontMatter(lines: readonly Line[]): readonly Line[] {
  if (lines[0]?.text.trim() !== '---' || !/^[\w-]+:/.test(lines[1]?.text ?? '')) return [];
  return lines.slice(0, lines.findIndex(({ text }, at) => at > 0 && text.trim() === '---') + 1);
}

/** Every pipe table and list in a Markdown text, named by the heading above it. */
export function readMarkdown(all: readonly Line[], fallback: string): Tables {
  const matter = frontMatter(all);
  const notes =
    matter.length > 0 ? [`The front matter (lines 1–${matter.length}) was left out.`] : [];
  const title = matter
    .find(({ text }) => text.startsWith('title:'))
    ?.text.slice('title:'.length)
    .trim()
    .replace(/^["']|["']$/g, '');
  const lines = all
    .slice(matter.length)
    .map(({ text, line }) => ({ text: text.replace(/^(?:> ?){1,9}(?![\d=])/, ''), line }));
  const structured = lines.some(
    ({ text }) => isDivider(text) || isPiped(text) || LIST_ITEM.test(text),
  );
  const found: Found[] = [];
  let heading = title ?? '';
  let loose: Line[] = [];

  /** Reads the lines outside pipe tables. Above one, a last short line may be its caption. */
  function flush(aboveTable: boolean): string | undefined {
    const words = loose.map(({ text, line }) => ({ text: plainWords(text), line }));
    const filled = words.filter(({ text }) => /[^-\s*_=]/.test(text));
    loose = [];
    if (filled.length === 0) return undefined;
    const read = readText(words, { name: nameIn(heading) || fallback, dieHint: heading });
    const listed =
      filled.some(({ text }) => LIST_ITEM.test(text)) || read.format === 'Numbered text';
    const short = filled.length > 1 && (!structured || filled.every(({ text }) => isTitle(text)));
    if (listed || (short && !aboveTable)) {
      for (const each of read.found) {
        // A heading outranks a line of introduction under it.
        const named = heading && read.found.length === 1;
        if (named)
          for (const { table } of each.readings) table.name = nameIn(heading) || table.name;
        found.push(each);
      }
      for (const note of read.notes) notes.push(note);
      return undefined;
    }
    const caption =
      aboveTable && !heading && isTitle(filled.at(-1)?.text ?? '.') ? filled.pop() : undefined;
    for (const line of filled) notes.push(leftOut(line));
    return caption?.text;
  }

  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    if (!line || SCAFFOLD.test(line.text)) continue;
    const next = lines[at + 1]?.text ?? '';
    const underlined = /^={3,200}$/.test(next.trim()) && line.text.trim();
    if (HEADING.test(line.text) || underlined) {
      flush(false);
      heading = plainWords(
        line.text
          .replace(HEADING, '')
          .trim()
          .replace(/ #{1,6}$/, ''),
      );
    } else if (isPiped(line.text) || (line.text.includes('|') && isDivider(next))) {
      const name = flush(true) ?? heading;
      const start = at;
      while (lines[at + 1]?.text.includes('|') && !HEADING.test(lines[at + 1]?.text ?? '')) at++;
      const rows = lines.slice(start, at + 1);
      const tables = readPipeTable(rows, {
        name: dieIn(line.text) ? name : nameIn(name),
        dieHint: name,
      });
      if (tables.length === 0) notes.push(leftOut(line, 'heads a table without rows'));
      for (const each of tables) found.push(each);
      heading = '';
    } else loose.push(line);
  }
  flush(false);
  for (const { readings } of found) for (const { table } of readings) table.name ||= fallback;
  return { format: 'Markdown', found, notes };
}
