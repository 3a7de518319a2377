// All that showing a saved check needs. The build keeps it apart, so a journal loads no other rules.
import type { Result } from '../../../../engine/entry';
import type { Tone } from '../../../../engine/rule';
import type { Outcome } from './resolve';

export const OUTCOMES: Record<Outcome, { name: string; tone: Tone }> = {
  fumble: { name: 'Fumble', tone: 'bad' },
  failure: { name: 'Failure', tone: 'bad' },
  success: { name: 'Success', tone: 'good' },
  spectacular: { name: 'Spectacular', tone: 'good' },
};

const LEVELS = {
  EL: 'EL is experience level.',
  DL: 'DL is description level: skill in one’s class.',
};

/** Explains the levels that a sum names. */
export const legendOf = (sum = ''): string =>
  Object.entries(LEVELS)
    .flatMap(([level, meaning]) => (sum.includes(` ${level} `) ? meaning : []))
    .join(' ');

/** The lens's prompt that the player picked for a check, if they did. */
export function reasonOf({ lines, data }: Result<'check'>): string | undefined {
  const prompts = Object.values(data?.reading?.prompts ?? {});
  return lines?.find((line) => prompts.includes(line));
}
