import { salvage } from '../../storage/backup/salvage';
import { recordBackup, writeBackup, type Written } from '../../storage/backup/write';
import { announce, attempt, notice, toast } from '../app/notices';
import { download, fileName } from '../components/download';
import { runJob } from '../components/job';
import type { offerToShare } from '../components/share-files';

export interface Prepared extends Written {
  files: File[];
}

function asFiles(parts: Blob[], title: string): File[] {
  return parts.map((part, index) => {
    const ending = parts.length > 1 ? `part-${index + 1}-of-${parts.length}.json` : 'json';
    return new File([part], fileName(title, ending), { type: 'application/json' });
  });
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

/** Hands over everything, or one campaign. It counts as a backup only once it has left the app. */
export async function backUp(campaignId?: string): Promise<void> {
  const backup = await prepareBackup(campaignId);
  if (backup) download(backup.files, (where) => sentOff(backup, where));
}

/** Hands over whatever can still be read. It works when Dexie can't open the database. */
export async function rescue(offer?: typeof offerToShare): Promise<void> {
  const { parts, unread } = await salvage();
  const lost = unread.length > 0 ? ` Some of these could not be read: ${unread.join(', ')}.` : '';
  function tell(where: string) {
    notice.value = { text: where + lost };
    announce(notice.value.text);
  }
  download(asFiles(parts, 'kingless rescue'), tell, offer);
}
