import type { Manifest } from '../../ui/state/games';

const page = () => import('./ui/tabs');

export default {
  id: 'life-force',
  name: 'Life Force d12',
  blurb: 'The lightest of them: five stats, skills that you name, and five points of life.',
  credit: 'Life Force d12 is our name for an untitled light game.',
  version: 1,
  tabs: [
    { id: 'situation', label: 'Situation', page },
    { id: 'hit', label: 'Hit' },
    { id: 'bestiary', label: 'Bestiary', page },
    { id: 'party', label: 'Party', page },
  ],
  library: { 'life-force-foe': { noun: 'foe', longestName: 60 } },
  schemas: async () => (await import('./schema')).schemas,
  rules: async () => (await import('./rules/game')).lifeForce,
  printer: async () => (await page()).default.print,
} satisfies Manifest;
