import * as v from 'valibot';
import { refuse } from '../../rules/refusal';

export const damaged = (cause: string): never => refuse(`This backup is damaged: ${cause}.`);

function inPlainWords(issue: v.BaseIssue<unknown>): string {
  if (issue.type === 'check') return issue.message;
  const field = v.getDotPath(issue);
  const subject = field ? `“${field.slice(0, 80)}”` : 'it';
  if (issue.input === undefined) return `${subject} is missing`;
  const found =
    issue.input instanceof Object ? 'what it is' : JSON.stringify(issue.input).slice(0, 40);
  return `${subject} can’t be ${found}`;
}

/** Refuses data that doesn't fit. It is kept as it came, so a field no schema names is not lost. */
export function check<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  where: string,
): asserts data is v.InferInput<Schema> {
  const { issues } = v.safeParse(schema, data, { abortEarly: true });
  if (issues) damaged(`in ${where}, ${inPlainWords(issues[0])}`);
}
