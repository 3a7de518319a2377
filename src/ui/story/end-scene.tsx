import { endScene, type ScenePlan } from '../../engine/solo/scenes';
import { lazyOnce } from '../kit/lazy';
import { attempt } from '../kit/notices';
import { openSheet } from '../kit/sheets';
import { currentGame } from '../state/games';
import { actAndTell } from './act-and-tell';
import SceneSheet, { type SceneSheetProps } from './scene-sheets';

async function endInGame(plan: ScenePlan): Promise<unknown> {
  let ended: unknown;
  await attempt(async () => {
    const [{ endSceneIn }, rules] = await Promise.all([
      import('../../engine/party/party-rule'),
      currentGame().rules?.(),
    ]);
    ended = await actAndTell(rules ? endSceneIn(rules) : endScene, plan);
  }, 'The scene did not end.');
  return ended;
}

/** Asks nothing of the game's own, but lets the game end what lasts a scene. */
export function GameSceneSheet({ closes }: SceneSheetProps) {
  return <SceneSheet closes={closes} end={endInGame} />;
}

export function offerSceneEnd(closes?: SceneSheetProps['closes']): void {
  const { sceneEnd } = currentGame();
  const Ending = sceneEnd ? lazyOnce(sceneEnd) : GameSceneSheet;
  openSheet(<Ending closes={closes} />);
}
