import * as v from 'valibot';

export type Progress = (done: number, total: number) => void;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const Digits = v.pipe(v.string(), v.regex(/^-?\d+$/), v.transform(Number));
export const Whole = v.pipe(v.union([v.number(), Digits]), v.number(), v.safeInteger());

/** A name that `[[...]]` can hold. */
export const referable = (name: string): string => name.replaceAll(/[[\]|\s]+/g, ' ').trim();

export function leftOut(data: unknown, [issue]: [v.BaseIssue<unknown>, ...unknown[]]): string {
  const name = isRecord(data) && typeof data.name === 'string' ? `“${data.name}”` : 'A table';
  const fault =
    issue.input === undefined ? 'is missing' : `can’t be ${issue.received.slice(0, 40)}`;
  return `${name} was left out: ${v.getDotPath(issue) ?? 'it'} ${fault}.`;
}
