import { BEASTS } from './beasts';
import { CRAWLERS } from './crawlers';
import { DRAGONS } from './dragons';
import { FOLK } from './folk';
import { HAUNTS } from './haunts';
import { MARVELS } from './marvels';
import type { Species } from './species';
import { SWIMMERS } from './swimmers';

/** Every number and line here is house content. */
export const HOUSE_SPECIES: readonly Species[] = [
  ...BEASTS,
  ...CRAWLERS,
  ...DRAGONS,
  ...FOLK,
  ...HAUNTS,
  ...MARVELS,
  ...SWIMMERS,
];
