import type { ComponentType } from 'preact';
import { lazy } from '../components/lazy';
import { SMALL_GAMES } from '../games/small-games';

export type Page = ComponentType & { preload?: () => Promise<boolean> };

/** By the start of their route. The oracle is not here: it is in the first load. */
const PAGES: Record<string, Page> = {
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

const GAME_TABS = ['situation', 'bestiary', 'party'];
const SMALL_GAME_PAGES = new Map(
  Object.entries(SMALL_GAMES).map(([game, load]): [string, Page] => [game, lazy<object>(load)]),
);

export function pageAt([first = '', second]: string[], game: string): Page | undefined {
  const key = [`${first}/${second}`, first].find((each) => Object.hasOwn(PAGES, each));
  if (!key) return undefined;
  return (GAME_TABS.includes(key) ? SMALL_GAME_PAGES.get(game) : undefined) ?? PAGES[key];
}
