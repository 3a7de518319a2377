import { startOf } from '../tables/shorten';

/** The name itself if it is free, and then "Wolf (copy)", "Wolf (copy 2)". */
export function freeName(
  name: string,
  word: 'copy' | 'restored',
  isTaken: (name: string) => boolean,
  longest: number,
): string {
  const stem = name.replace(new RegExp(` \\(${word}( \\d+)?\\)$`), '');
  let free = name;
  for (let copy = 1; isTaken(free); copy++) {
    const suffix = copy === 1 ? ` (${word})` : ` (${word} ${copy})`;
    free = startOf(stem, longest - suffix.length).trimEnd() + suffix;
  }
  return free;
}
