import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { fillJournal } from '../e2e/support/big-journal';
import { openPhone, type Phone } from './phone';

/** It is in the first entry of a filled journal and in no other. */
export const RARE_WORD = 'zeppelin';

function plantWord(word: string) {
  return new Promise<void>((resolve, reject) => {
    const opening = indexedDB.open('kingless');
    opening.addEventListener('error', () => reject(opening.error));
    opening.addEventListener('success', () => {
      const writing = opening.result.transaction('entries', 'readwrite');
      const entries = writing.objectStore('entries');
      const first = entries.getAll(null, 1);
      first.addEventListener('success', () => entries.put({ ...first.result[0], prompt: word }));
      writing.addEventListener('abort', () => reject(writing.error));
      writing.addEventListener('complete', () => resolve(opening.result.close()));
    });
  });
}

/** The run's browser profiles. A journal of each size is filled once, and its profile reused. */
export class Profiles {
  private readonly journals = new Map<number, string>();
  private readonly phones: Phone[] = [];

  constructor(
    private readonly scratch: string,
    private readonly app: string,
  ) {}

  private newFolder() {
    return mkdtempSync(join(this.scratch, 'profile-'));
  }

  /** Opens a browser, on a fresh profile unless given one. */
  async open({ folder = this.newFolder(), precache = true } = {}) {
    const phone = await openPhone(folder, precache ? 'allow' : 'block');
    this.phones.push(phone);
    return phone;
  }

  private async fill(entries: number) {
    const folder = this.newFolder();
    const { page, context, install } = await this.open({ folder });
    await install(this.app);
    await fillJournal(page, entries);
    await page.evaluate(plantWord, RARE_WORD);
    await context.close();
    this.journals.set(entries, folder);
    return folder;
  }

  /** A newly started browser, showing the installed app with a journal of this many entries. */
  async withJournal(entries: number) {
    const folder = this.journals.get(entries) ?? (await this.fill(entries));
    const phone = await this.open({ folder });
    await phone.install(this.app);
    return phone;
  }

  async closeAll() {
    await Promise.all(this.phones.splice(0).map(({ context }) => context.close()));
  }
}
