import type { Manifest } from '../../ui/state/games';

const page = () => import('./ui/tabs');

export default {
  id: 'abb',
  name: 'AB&B',
  blurb: 'Joshua Morris’s point-buy fantasy: ten traits, two actions a round, spells you shape.',
  credit: 'AB&B is by Joshua Morris, 2005.',
  version: 1,
  tabs: [
    { id: 'situation', label: 'Situation', page },
    { id: 'hit', label: 'Hit' },
    { id: 'bestiary', label: 'Bestiary', page },
    { id: 'party', label: 'Party', page },
  ],
  library: { 'abb-foe': { noun: 'foe', longestName: 60 } },
  schemas: async () => (await import('./schema')).schemas,
  rules: async () => (await import('./rules/game')).abb,
  printer: async () => (await page()).default.print,
} satisfies Manifest;
