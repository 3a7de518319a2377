import { readFileSync } from 'node:fs';

const read = (name: string) => readFileSync(`tests/fixtures/played-${name}-1.json`, 'utf8');

/** Every row of every store, as Kingless 1.0.0 wrote them. */
export const PLAYED_DATABASE: {
  savedAt: number;
  stores: Record<string, string>;
  rows: Record<string, any[]>;
} = JSON.parse(read('database'));

/** The backup that it made of them. */
export const PLAYED_BACKUP = read('backup');

/** What it dealt next in each campaign, and how each stood from its oldest undo step to its newest. */
export const SEEN: { name: string; nextDraws: string; undoable: number; steps: any[] }[] =
  JSON.parse(read('seen'));
