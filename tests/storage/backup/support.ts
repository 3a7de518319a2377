import { readFileSync } from 'node:fs';
import { readBackup } from '../../../src/storage/backup/read';
import { restoreBackup } from '../../../src/storage/backup/restore';
import { db } from '../../../src/storage/database';

export const FROZEN = readFileSync('tests/fixtures/backup-1.json', 'utf8');
export const job = { signal: new AbortController().signal, progress() {} };
export const fileOf = (content: any) => new File([content], 'saved.json');

export function edited(change: (backup: any, campaign: any) => unknown) {
  const backup = JSON.parse(FROZEN);
  change(backup, backup.campaigns[0]);
  return JSON.stringify(backup);
}

export async function restore(parts: any[], { withSettings = false, during = job as any } = {}) {
  const { contents, chunks } = await readBackup(parts.map(fileOf));
  return restoreBackup({ contents, chunk: async (at) => chunks[at] }, withSettings, during);
}

export const everything = () => Promise.all(db.tables.map((table) => table.toArray()));
export const wipe = () => Promise.all(db.tables.map((table) => table.clear()));
