/** Each gives the Situation, Bestiary and Party tabs of its game, in place of those of ABS12. */
export const SMALL_GAMES = {
  opigs: () => import('./opigs/tabs'),
  abb: () => import('./abb/tabs'),
  'life-force': () => import('./life-force/tabs'),
  'narrative-wizard': () => import('./narrative-wizard/tabs'),
};
