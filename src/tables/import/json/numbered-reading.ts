import type { Row } from '../../table';
import type { Reading } from '../found';
import { dieIn } from '../infer-die';
import { buildReading, quote } from '../ranges';

/** Rows whose rolls are numbers already, so a 0 among them is never 10. */
export function numberedReading(name: string, formula: string, rows: Row[]): Reading {
  const written = rows.map(({ low, high, text }, at) => ({
    range: `${low} to ${high}`,
    text,
    line: at + 1,
  }));
  const reading = buildReading({ name, dieHint: formula, rows: written });
  reading.table.rows = rows;
  const plainest = formula
    .toLowerCase()
    .replaceAll(/\s|\b1(?=d)/g, '')
    .replace('d%', 'd100');
  if (plainest && plainest !== dieIn(formula)?.die) {
    reading.problems.push(
      `The formula ${quote(formula)} can’t be rolled as written, so ${reading.table.die} is a guess.`,
    );
  }
  return reading;
}
