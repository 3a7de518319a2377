import type { Manifest } from '../../ui/state/games';

const page = () => import('./ui/tabs');

export default {
  id: 'narrative-wizard',
  name: 'Narrative Wizard',
  blurb: 'Team turns, seven spells and theatric displays, between phases of storytelling.',
  credit: 'Narrative Wizard is a play-by-post d12 game.',
  version: 1,
  tabs: [
    { id: 'situation', label: 'Situation', page },
    { id: 'hit', label: 'Hit' },
    { id: 'bestiary', label: 'Bestiary', page },
    { id: 'party', label: 'Party', page },
  ],
  library: { 'narrative-wizard-foe': { noun: 'foe', longestName: 60 } },
  schemas: async () => (await import('./schema')).schemas,
  rules: async () => (await import('./rules/game')).narrativeWizard,
  printer: async () => (await page()).default.print,
} satisfies Manifest;
