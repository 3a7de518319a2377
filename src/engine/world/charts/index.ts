import type { Table } from '../../../tables/table';
import { FINDS } from './finds';
import { ATTITUDES, CALLINGS, MANNERS, SECRETS, WANTS } from './people';
import { AMISS, PLACES, WEATHER } from './places';
import { IN_SITES, IN_WILDS } from './sights';
import { SPARK_THEMES, SPARK_VERBS } from './sparks';
import { SQUARES } from './squares';
import { BOONS, CATCHES, CONDITIONS, COSTS, SETBACKS } from './turns';

/**
 * In each, a suit means the same. Hearts: people, feeling, shelter. Diamonds: things, wealth,
 * knowledge. Clubs: force, beasts, the wild. Spades: secrets, obstacles, fate.
 */
export const WORLD_CHARTS: readonly Table[] = [
  SPARK_VERBS,
  SPARK_THEMES,
  CALLINGS,
  WANTS,
  MANNERS,
  SECRETS,
  ATTITUDES,
  PLACES,
  AMISS,
  FINDS,
  BOONS,
  SETBACKS,
  CATCHES,
  CONDITIONS,
  WEATHER,
  COSTS,
  ...Object.values(SQUARES),
  IN_SITES,
  IN_WILDS,
];
