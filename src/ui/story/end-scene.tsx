import type { ComponentType } from 'preact';
import { campaign } from '../app/campaign';
import { openSheet } from '../app/sheets';
import { lazy } from '../components/lazy';
import PlainSheet, { type SceneSheetProps } from './scene-sheet';

/** The games that do something of their own as a scene ends. */
const GAME_SHEETS: Record<string, ComponentType<SceneSheetProps>> = {
  abs12: lazy<SceneSheetProps>(() => import('../games/abs12/heroes/end-scene-sheet')),
};

export function offerSceneEnd(closes?: SceneSheetProps['closes']): void {
  const SceneSheet = GAME_SHEETS[campaign().game] ?? PlainSheet;
  openSheet(<SceneSheet closes={closes} />);
}
