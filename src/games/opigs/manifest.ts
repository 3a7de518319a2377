import { smallGameParts } from '../../ui/small-game/manifest-parts';
import type { Manifest } from '../../ui/state/games';

export default {
  id: 'opigs',
  name: 'OPIGS',
  blurb: 'The One Page Gaming System: any setting, two wild result tables, and Luck.',
  credit: 'OPIGS is the One Page Gaming System.',
  version: 1,
  schemas: async () => (await import('./schema')).schemas,
  rules: async () => (await import('./rules/game')).opigs,
  ...smallGameParts('opigs-foe', () => import('./ui/tabs')),
  kinds: () => import('./kinds'),
} satisfies Manifest;
