import type { ComponentType } from 'preact';
import { gameModule } from '../../rules/games';
import type { ScenePlan } from '../../rules/solo/scenes';
import { campaign } from '../app/campaign';
import { attempt } from '../app/notices';
import { openSheet } from '../app/sheets';
import { lazy } from '../components/lazy';
import { actAndTell } from './act-and-tell';
import SceneSheet, { type SceneSheetProps } from './scene-sheet';

/** The games that ask something of their own as a scene ends. */
const GAME_SHEETS: Record<string, ComponentType<SceneSheetProps>> = {
  abs12: lazy<SceneSheetProps>(() => import('../games/abs12/heroes/end-scene-sheet')),
};

async function endInGame(plan: ScenePlan): Promise<unknown> {
  let ended: unknown;
  await attempt(async () => {
    const [{ endSceneIn }, rules] = await Promise.all([
      import('../../rules/party/scene'),
      gameModule(campaign().game).rules(),
    ]);
    ended = await actAndTell(endSceneIn(rules), plan);
  }, 'The scene did not end.');
  return ended;
}

/** Asks nothing of the game's own, but lets the game end what lasts a scene. */
export function GameSceneSheet({ closes }: SceneSheetProps) {
  return <SceneSheet closes={closes} end={endInGame} />;
}

export function offerSceneEnd(closes?: SceneSheetProps['closes']): void {
  const Ending = GAME_SHEETS[campaign().game] ?? GameSceneSheet;
  openSheet(<Ending closes={closes} />);
}
