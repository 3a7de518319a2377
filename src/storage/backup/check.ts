import * as v from 'valibot';
import { startOf } from '../../tables/shorten';

function inPlainWords(issue: v.BaseIssue<unknown>): string {
  if (issue.type === 'check') return issue.message;
  const field = v.getDotPath(issue);
  const subject = field ? `“${field.slice(0, 80)}”` : 'it';
  if (issue.input === undefined) return `${subject} is missing`;
  const { input } = issue;
  const plain = typeof input === 'string' ? JSON.stringify(input) : issue.received;
  const found = input instanceof Object ? 'what it is' : startOf(plain, 40);
  return `${subject} can’t be ${found}`;
}

/** The first thing wrong with the data, if anything is. */
export function faultIn(schema: v.GenericSchema, data: unknown): string | undefined {
  const { issues } = v.safeParse(schema, data, { abortEarly: true });
  return issues && inPlainWords(issues[0]).replace(/\.$/, '');
}

/** "the table “Loot”", or "a table" if its name can't be read. */
export const nameOf = (noun: string, thing: unknown): string =>
  v.is(v.object({ name: v.string() }), thing)
    ? `the ${noun} “${startOf(thing.name, 60)}”`
    : `a ${noun}`;
