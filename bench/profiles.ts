import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { fill, inWords, type Holdings } from './holdings';
import { openPhone, type Phone } from './phone';

/** The run's browser profiles. One of each size is filled once, and reused. */
export class Profiles {
  private readonly filled = new Map<string, string>();
  private readonly phones: Phone[] = [];

  constructor(
    private readonly scratch: string,
    private readonly app: string,
  ) {}

  newFolder() {
    return mkdtempSync(join(this.scratch, 'profile-'));
  }

  /** Opens a browser, on a fresh profile unless given one. */
  async open({ folder = this.newFolder(), precache = true } = {}) {
    const phone = await openPhone(folder, precache ? 'allow' : 'block');
    this.phones.push(phone);
    return phone;
  }

  private async newFilled(holdings: Holdings) {
    const folder = this.newFolder();
    const { page, context, install } = await this.open({ folder });
    await install(this.app);
    await fill(page, holdings);
    await context.close();
    this.filled.set(inWords(holdings), folder);
    return folder;
  }

  /** A newly started browser, showing the installed app with this much in it. */
  async holding(holdings: Holdings) {
    const folder = this.filled.get(inWords(holdings)) ?? (await this.newFilled(holdings));
    const phone = await this.open({ folder });
    await phone.install(this.app);
    return phone;
  }

  async closeAll() {
    await Promise.all(this.phones.splice(0).map(({ context }) => context.close()));
  }
}
