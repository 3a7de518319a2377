import type { Manifest } from '../../ui/state/games';

const page = () => import('./ui/tabs');

export default {
  id: 'opigs',
  name: 'OPIGS',
  blurb: 'The One Page Gaming System: any setting, two wild result tables, and Luck.',
  credit: 'OPIGS is the One Page Gaming System.',
  version: 1,
  tabs: [
    { id: 'situation', label: 'Situation', page },
    { id: 'hit', label: 'Hit' },
    { id: 'bestiary', label: 'Bestiary', page },
    { id: 'party', label: 'Party', page },
  ],
  library: { 'opigs-foe': { noun: 'foe', longestName: 60 } },
  schemas: async () => (await import('./schema')).schemas,
  rules: async () => (await import('./rules/game')).opigs,
  printer: async () => (await page()).default.print,
} satisfies Manifest;
