import { startOf } from '../tables/shorten';

/** The name itself if it is free, and then "Wolf 2", "Wolf 3". */
export function numberedName(name: string, isTaken: (name: string) => boolean, longest: number) {
  let free = name;
  const stem = name.replace(/ [2-9]$/, '');
  for (let number = 2; isTaken(free); number++) {
    free = `${startOf(stem, longest - ` ${number}`.length).trimEnd()} ${number}`;
  }
  return free;
}
