import { ANSWERS } from './answers';

export const SYNONYMS: Record<string, readonly string[]> = {
  yes: ['Certainly', 'Indeed', 'Truly', 'Just so', 'Without doubt', 'Of course', 'So it is'],
  no: ['Not so', 'Hardly', 'By no means', 'Never', 'Not at all', 'Far from it', 'Alas, no'],
  maybe: ['Perhaps', 'Possibly', 'It may be', 'Conceivably', 'Could be', 'It might'],
  'if and only if': [
    'provided that',
    'only when',
    'so long as',
    'on condition that',
    'but only if',
    'supposing that',
  ],
  unless: ['except if', 'save when', 'until', 'barring that', 'short of this', 'failing that'],
  however: ['and yet', 'but', 'even so', 'still', 'then again', 'all the same', 'though'],
  also: ['and more', 'moreover', 'besides', 'what is more', 'and on top of that', 'furthermore'],
};

/** Other words for every answer. `pick` is not the campaign's source, so no card is spent. */
export function varyWordings(pick: (choices: number) => number): Record<string, string> {
  const vary = (word: string) => {
    const choices = SYNONYMS[word.toLowerCase()] ?? [];
    return choices[pick(choices.length)] ?? word;
  };
  return Object.fromEntries(
    ANSWERS.map(({ name }) => {
      const parts = name.split(', ');
      return [name, parts.map(vary).join(', ') + (parts.length > 1 ? '…' : '')];
    }),
  );
}

/** "11+", "9–10": the totals that give the answer at this place in `ANSWERS`. */
export function totalsOf(place: number): string {
  const from = ANSWERS[place]?.from ?? 0;
  const upTo = (ANSWERS[place - 1]?.from ?? Infinity) - 1;
  if (upTo === Infinity) return `${from}+`;
  if (from === -Infinity) return `≤ ${upTo}`;
  return from === upTo ? `${from}` : `${from}–${upTo}`;
}
