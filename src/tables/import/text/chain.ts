import { checkRows, dangles, isHeader, startsLower, type Line } from './lines';
import { beforeDash, follows, leadingMarker, type Marker } from './markers';

/** A line that starts a row, with the lines that follow it. Its own text is the first of `lines`. */
export interface Entry {
  marker: Marker;
  lines: [Line, ...Line[]];
}

interface Candidate {
  index: number;
  marker: Marker;
  score: number;
  before?: Candidate;
}

const LOOK_BACK = 8;

function candidatesIn(lines: readonly Line[]): Candidate[] {
  const candidates: Candidate[] = [];
  let run = 0;
  lines.forEach(({ text }, index) => {
    const marker = leadingMarker(text);
    if (!marker) return;
    run = marker.low < (candidates.at(-1)?.marker.low ?? 0) ? 0 : run + 1;
    checkRows(run / 2);
    candidates.push({ index, marker, score: 0 });
  });
  if (candidates.filter(({ marker }) => marker.mark === '-').length * 3 < candidates.length)
    return candidates;
  return candidates.map((each) => ({
    ...each,
    marker: beforeDash(lines[each.index]?.text ?? '', each.marker),
  }));
}

/**
 * Which of the lines that begin with a number start a row. Each is scored on its looks and on how
 * it follows the one before, and the best-scoring sequence wins; the rest are wrapped text.
 */
export function rowStarts(lines: readonly Line[]): Map<number, Marker> {
  const candidates = candidatesIn(lines);
  const numbered = new Set(candidates.map(({ index }) => index));
  const wordsOf = ({ index, marker }: Candidate) =>
    lines[index]?.text.slice(marker.end).trim() ?? '';
  const most = (test: (each: Candidate, at: number) => boolean) =>
    candidates.filter(test).length * 2 > candidates.length;
  const [opening] = candidates;
  const lowerCase =
    opening && startsLower(wordsOf(opening)) && most((each) => startsLower(wordsOf(each)));
  const falling = most(({ marker }, at) => follows(marker, candidates[at - 1]?.marker ?? marker));

  function looks(candidate: Candidate): number {
    const { index, marker } = candidate;
    const words = wordsOf(candidate);
    const odd = words
      ? startsLower(words) && !lowerCase
      : numbered.has(index + 1) || !lines[index + 1];
    const wraps = !lines[index]?.bullet && dangles(lines[index - 1]?.text ?? '');
    return (
      (odd ? -0.5 : words ? 2 : 1) +
      (marker.wide ? 1.5 : 0) +
      (marker.mark ? 2 : 0) -
      (wraps ? 2 : 0)
    );
  }

  function step(from: Marker, { marker: to, index }: Candidate): number {
    const style = from.mark === to.mark ? 0 : -1.5;
    if (falling ? follows(to, from) : follows(from, to)) return 3 + style / 2;
    if (isHeader(lines[index - 1]?.text ?? '')) return 0;
    return style + (to.low > from.high ? -1.5 : to.low <= 1 ? -1.2 : -1.8);
  }

  let best: Candidate | undefined;
  candidates.forEach((candidate, at) => {
    let score = candidate.marker.low <= 1 ? 1 : 0;
    for (const before of [best, ...candidates.slice(Math.max(0, at - LOOK_BACK), at)]) {
      const total = before ? before.score + step(before.marker, candidate) : -Infinity;
      if (before && total > score) [score, candidate.before] = [total, before];
    }
    candidate.score = score + looks(candidate);
    if (!best || candidate.score > best.score) best = candidate;
  });

  const starts = new Map<number, Marker>();
  for (let link = best; link; link = link.before) starts.set(link.index, link.marker);
  return starts;
}

/** Groups lines into rows. `above` holds what comes before the first. */
export function entriesOf(lines: readonly Line[], starts: ReadonlyMap<number, Marker>) {
  const above: Line[] = [];
  const entries: Entry[] = [];
  lines.forEach((line, index) => {
    const marker = starts.get(index);
    if (marker) entries.push({ marker, lines: [{ ...line, text: line.text.slice(marker.end) }] });
    else (entries.at(-1)?.lines ?? above).push(line);
  });
  return { above, entries };
}
