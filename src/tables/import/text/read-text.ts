import { TABLE_LIMITS } from '../../limits';
import { NUMBERED_TEXT, PLAIN_LINES } from '../found';
import { buildReading } from '../ranges';
import { foundOf, tidyLines, type Line, type Tables } from './lines';
import { readNumbered, type Heading } from './numbered';
import { readPlain } from './plain';

/** Numbered text or plain lines, whichever is likelier, with the other as a second reading. */
export function readText(given: readonly Line[], heading: Heading): Tables {
  const lines = tidyLines(given);
  const numbered = readNumbered(lines, heading);
  const [first, ...others] = numbered?.found ?? [];
  if (numbered?.likely && first) {
    const doubtful = others.length === 0 && !numbered.certain && lines.length <= TABLE_LIMITS.rows;
    const rows = doubtful
      ? lines.map(({ text, line }) => ({ range: '', text: text.trim(), line }))
      : [];
    const plain = doubtful ? buildReading({ name: heading.name, rows }) : undefined;
    const found = [foundOf(...first.readings, plain), ...others];
    return { format: NUMBERED_TEXT, found, notes: numbered.notes };
  }
  const { found, notes } = readPlain(lines, heading);
  const [rolled] = first?.readings ?? [];
  if (
    numbered &&
    rolled &&
    rolled.table.rows.length > 1 &&
    found.length === 1 &&
    others.length === 0
  ) {
    found[0]?.readings.push({ ...rolled, problems: [...rolled.problems, ...numbered.notes] });
  }
  return { format: PLAIN_LINES, found, notes };
}
