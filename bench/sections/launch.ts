import { setTimeout as pause } from 'node:timers/promises';
import { against } from '../report';
import { inTurns, type Bench } from '../sampling';

const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** Time for the browser to finish its own start. */
const BROWSER_START_MS = 700;

export async function launch({ app, floor, sizes, profiles }: Bench) {
  async function coldLaunch(url: string) {
    const { devtools, timeLaunch } = await profiles.open();
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
    await pause(BROWSER_START_MS);
    const ms = await timeLaunch(url);
    await profiles.closeAll();
    return ms;
  }

  const ms = await inTurns(sizes.launches, {
    app: () => coldLaunch(app),
    floor: () => coldLaunch(floor),
  });
  return [against('floor', 1.3)('Cold launch to a first answer, slow 4G', ms('app'), ms('floor'))];
}
