import * as v from 'valibot';
import type { Row } from '../../table';
import type { Reading } from '../found';
import { dieIn } from '../infer-die';
import { buildReading, quote } from '../ranges';

/** When no table could be read, this many reasons show the pattern without filling the screen. */
export const MOST_REASONS = 3;
/** Enough of a bad value to know it by. */
const LONGEST_VALUE_SHOWN = 40;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const Digits = v.pipe(v.string(), v.regex(/^-?\d+$/), v.transform(Number));
export const Whole = v.pipe(v.union([v.number(), Digits]), v.number(), v.safeInteger());

/** A name that `[[...]]` can hold. */
export const referable = (name: string): string => name.replaceAll(/[[\]|\s]+/g, ' ').trim();

export function leftOut(data: unknown, [issue]: [v.BaseIssue<unknown>, ...unknown[]]): string {
  const name = isRecord(data) && typeof data.name === 'string' ? `“${data.name}”` : 'A table';
  const fault =
    issue.input === undefined
      ? 'is missing'
      : `can’t be ${issue.received.slice(0, LONGEST_VALUE_SHOWN)}`;
  return `${name} was left out: ${v.getDotPath(issue) ?? 'it'} ${fault}.`;
}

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
