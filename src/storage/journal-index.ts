import { isShown, type Entry, type Result, type StoredEntry } from '../engine/entry';
import { db } from './database';

/** All of a campaign's entries, those of one kind, or the starred ones. */
export type Shelf = { campaign: string; kind?: string; starred?: boolean };

export type Side = 'before' | 'after';

/** The entries on one side of a position, the nearest first. It never scans. */
export function beside({ campaign, kind, starred }: Shelf, side: Side, position: number) {
  const [index, ...prefix] = starred
    ? ['[campaign+starred+position]', campaign, 1]
    : kind
      ? ['[campaign+kind+position]', campaign, kind]
      : [':id', campaign];
  const [low, high] = side === 'before' ? [-Infinity, position] : [position, Infinity];
  const range = db.entries.where(index).between([...prefix, low], [...prefix, high], false, false);
  return side === 'before' ? range.reverse() : range;
}

/** Where the first scene's heading stands: it begins with the journal, whenever it is named. */
export const OPENING = 0;

export const firstEntry = (campaign: string) =>
  beside({ campaign }, 'after', OPENING).filter(isShown).first() as Promise<Entry | undefined>;

/** A scene's first entry with its latest title and goal, and the position of its heading. */
export async function headingOf(naming: Result): Promise<{ entry: Result; position: number }> {
  const namings = (side: Side) =>
    beside({ campaign: naming.campaign, kind: 'scene' }, side, naming.position)
      .until((other) => other.scene !== naming.scene)
      .toArray();
  const farthest = (entries: StoredEntry[]) =>
    entries.findLast((each) => each.kind === 'scene') ?? naming;
  const [earlier, later] = await Promise.all([namings('before'), namings('after')]);
  const first = farthest(earlier);
  const { headline, meaning } = farthest(later);
  const position = naming.scene === 1 ? OPENING : first.position;
  return { entry: { ...first, headline, meaning }, position };
}
