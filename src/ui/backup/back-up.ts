import { sizeInWords } from '../../storage/backup/format';
import { salvage } from '../../storage/backup/salvage';
import { recordBackup, writeBackup, type Written } from '../../storage/backup/write';
import { announce, attempt, notice, toast } from '../app/notices';
import { download, fileName } from '../components/download';
import { runJob } from '../components/job';

export interface Prepared extends Written {
  files: File[];
}

function asFiles(parts: Blob[], title: string): File[] {
  return parts.map((part, index) => {
    const ending = parts.length > 1 ? `part-${index + 1}-of-${parts.length}.json` : 'json';
    return new File([part], fileName(title, ending), { type: 'application/json' });
  });
}

/** "kingless-backup-2026-03-01.json (12 KB)". */
export function describeFiles(files: File[]): string {
  const size = sizeInWords(files.reduce((sum, file) => sum + file.size, 0));
  const more = files.length > 1 ? ` and the other parts, ${files.length} in all` : '';
  return `${files[0]?.name}${more} (${size})`;
}

function handOver(files: File[]): string {
  for (const file of files) download(file);
  return `Handed to your browser: ${describeFiles(files)}. Check your downloads.`;
}

export function prepareBackup(campaignId?: string): Promise<Prepared | undefined> {
  return runJob('Making a backup', 'No backup was made.', async (job) => {
    const written = await writeBackup(job, campaignId);
    const title = campaignId ? written.campaigns[0]?.name : 'backup';
    return { ...written, files: asFiles(written.parts, `kingless ${title}`) };
  });
}

/** Tells the player where a backup went, and notes its date. */
export async function sentOff(backup: Written, message: string): Promise<void> {
  toast(message);
  await attempt(() => recordBackup(backup), `${message} Its date could not be noted.`);
}

/** Downloads everything, or one campaign. True if the browser was handed it. */
export async function backUp(campaignId?: string): Promise<boolean> {
  const backup = await prepareBackup(campaignId);
  if (backup) await sentOff(backup, handOver(backup.files));
  return !!backup;
}

/** Downloads whatever can still be read. It works when Dexie can't open the database. */
export async function rescue(): Promise<void> {
  const { parts, unread } = await salvage();
  const lost = unread.length > 0 ? ` Some of these could not be read: ${unread.join(', ')}.` : '';
  notice.value = { text: handOver(asFiles(parts, 'kingless rescue')) + lost };
  announce(notice.value.text);
}
