import { against } from '../report';
import { inTurns, type Bench } from '../sampling';

const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

export async function launch({ app, floor, sizes, profiles }: Bench) {
  async function coldLaunch(url: string) {
    const { devtools, finishStarting, timeLaunch } = await profiles.open();
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
    await finishStarting();
    const ms = await timeLaunch(url);
    await profiles.closeAll();
    return ms;
  }

  const ms = await inTurns(sizes.launches, {
    app: () => coldLaunch(app),
    floor: () => coldLaunch(floor),
  });
  return [against('floor', 1.6)('Cold launch to a first answer, slow 4G', ms('app'), ms('floor'))];
}
