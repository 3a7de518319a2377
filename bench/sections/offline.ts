import { join } from 'node:path';
import { DIST, startServer } from '../../e2e/support/server';
import type { Profiles } from '../profiles';
import { against } from '../report';
import { inTurns, type Bench } from '../sampling';

/**
 * Installs a build from a server of its own, which is then stopped. Gives a way to time a launch in
 * a newly started browser. The floor's page registers no worker, so `worker` names one for it.
 */
async function installed(profiles: Profiles, build: string, worker?: string) {
  const folder = profiles.newFolder();
  const { url, stop } = await startServer(build);
  let last = '';
  try {
    const { page, install, draw } = await profiles.open({ folder });
    await install(url, worker);
    await draw(1);
    last = await page.evaluate(() => probe.shownResult());
  } finally {
    await profiles.closeAll();
    await stop();
  }

  return async () => {
    const { context, page, finishStarting, timeLaunch } = await profiles.open({ folder });
    await context.setOffline(true);
    await finishStarting();
    const ms = await timeLaunch(url, last);
    last = await page.evaluate(() => probe.shownResult());
    await profiles.closeAll();
    return ms;
  };
}

export async function offline({ sizes, profiles, scratch }: Bench) {
  const ms = await inTurns(sizes.launches, {
    app: await installed(profiles, DIST),
    floor: await installed(profiles, join(scratch, 'floor'), 'sw.js'),
  });
  const row = against('floor', 1.6);
  return [row('Offline launch of the installed app to a first answer', ms('app'), ms('floor'))];
}
