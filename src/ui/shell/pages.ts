import type { ComponentType } from 'preact';
import { lazy } from '../components/lazy';

export type Page = ComponentType & { preload?: () => Promise<boolean> };

/** By the start of their route. The oracle is not here: it is in the first load. */
export const PAGES: Record<string, Page> = {
  'oracle/draw': lazy(() => import('../oracle/draw-tab')),
  'oracle/inspire': lazy(() => import('../oracle/inspire-tab')),
  situation: lazy(() => import('../situation/situation-tab')),
  hit: lazy(() => import('../hit/hit-tab')),
  bestiary: lazy(() => import('../games/abs12/bestiary/bestiary-tab')),
  party: lazy(() => import('../games/abs12/party-tab')),
  journal: lazy(() => import('../journal/journal-tab')),
  tables: lazy(() => import('../tables/tables-tab')),
  content: lazy(() => import('../games/abs12/content/content-page')),
  print: lazy(() => import('../print/print-page')),
  settings: lazy(() => import('../settings/settings-page')),
  about: lazy(() => import('../settings/about-page')),
};
