import { boss, houseFoes } from '../../../engine/party/foe';
import type { Haunts } from '../../../engine/party/habitats';
import type { Sheet } from '../schema';
import { PLAIN_SHEET } from './sheet';

const foe = houseFoes(PLAIN_SHEET);
const pools = (Health: number, Mana = 0, Stamina = 0) => ({ Health, Mana, Stamina });
const bonuses = (some: Partial<Sheet['bonuses']>) => ({
  Strength: 0,
  Intellect: 0,
  Dexterity: 0,
  Haleness: 0,
  ...some,
});

export const WIZARD_FOES = [
  foe('Mire toad', 'frog', 'The size of a dog, and about as clever as a toad.', {
    pools: pools(12),
    bonuses: bonuses({}),
    armorValue: 4,
    armorScore: 0,
    movement: 4,
  }),
  foe('Road bandit', 'bowman', 'Three arrows, then the knife.', {
    pools: pools(20, 0, 6),
    bonuses: bonuses({ Strength: 1, Dexterity: 2 }),
    armorScore: 1,
  }),
  foe('Ember hound', 'hound', 'Its bite goes on smouldering.', {
    pools: pools(16),
    bonuses: bonuses({ Strength: 1 }),
    armorScore: 0,
    movement: 8,
    inflicts: 'Burn',
  }),
  foe('Pit viper', 'cobra', 'Needs to be right only once.', {
    pools: pools(10),
    bonuses: bonuses({ Intellect: 2 }),
    armorValue: 8,
    armorScore: 0,
    inflicts: 'Poison',
  }),
  foe('Rime wraith', 'spectre', 'The cold arrives a moment before it does.', {
    pools: pools(18, 4),
    bonuses: bonuses({ Intellect: 1 }),
    attribute: 'Ice',
    armorScore: 3,
    spellArmor: 0,
    inflicts: 'Frozen',
  }),
  foe('Web spinner', 'long-legged-spider', 'Likes its meals to keep still.', {
    pools: pools(12),
    bonuses: bonuses({}),
    armorScore: 1,
    inflicts: 'Paralysis',
  }),
  foe('River siren', 'mermaid', 'Has a song about your best friend.', {
    pools: pools(18, 4),
    bonuses: bonuses({ Intellect: 2 }),
    attribute: 'Sound',
    armorScore: 0,
    inflicts: 'Charmed',
  }),
  foe('Storm adept', 'wizard-face', 'Hopes that you will stand in a row.', {
    pools: pools(16, 8),
    bonuses: bonuses({ Intellect: 3 }),
    attribute: 'Lightning',
    armorScore: 0,
    spellArmor: 3,
  }),
  boss(
    foe('Quarry giant', 'giant', 'Sorts travellers as it sorts stone.', {
      pools: pools(70, 0, 4),
      bonuses: bonuses({ Strength: 3, Haleness: 3 }),
      armorValue: 5,
      armorScore: 4,
      dice: 2,
      inflicts: 'Staggered',
    }),
  ),
];

export const WIZARD_HAUNTS: Haunts = {
  'mire-toad': ['swamp', 'water', 'caves'],
  'road-bandit': ['plains', 'forest', 'mountains', 'desert', 'town'],
  'ember-hound': ['desert', 'caves', 'ruins'],
  'pit-viper': ['desert', 'ruins', 'swamp', 'forest'],
  'rime-wraith': ['snow', 'mountains', 'ruins'],
  'web-spinner': ['caves', 'forest', 'ruins'],
  'river-siren': ['water', 'swamp'],
  'storm-adept': ['mountains', 'plains', 'town'],
  'quarry-giant': ['mountains', 'caves'],
};
