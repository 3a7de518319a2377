import { boss, houseFoes } from '../../../engine/party/foe';
import type { Haunts } from '../../../engine/party/habitats';
import type { Sheet } from '../schema';
import { PLAIN_SHEET } from './sheet';

const foe = houseFoes(PLAIN_SHEET);
const traits = (hitPoints: number, more: Partial<Sheet['traits']> = {}) => ({
  ...PLAIN_SHEET.traits,
  'Hit points': hitPoints,
  ...more,
});
const bolt = (name: string, element: string, power: number, area = 0) => [
  { name, effect: 'attack' as const, element, power, area, duration: 0 },
];

export const ABB_FOES = [
  foe('Cellar rat', 'rat', 'Eats what you stored, then looks at you.', {
    traits: traits(3),
    weapon: 'Unarmed',
    temper: 'Wary',
  }),
  foe('Grey wolf', 'wolf-head', 'Would rather have an easier meal, and can be told so.', {
    traits: traits(8, { Speed: 9, Offense: 1, Perception: 14 }),
    weapon: 'Unarmed',
    temper: 'Fierce',
  }),
  foe('Strangling vine', 'carnivorous-plant', 'In no hurry: the path comes to it.', {
    traits: traits(14, { Speed: 1, Offense: 1, Defense: 8 }),
    weapon: 'Unarmed',
    temper: 'Hostile',
    weakTo: 'fire',
  }),
  foe('Footpad', 'hooded-assassin', 'A knife, a hood and a poor opinion of you.', {
    traits: traits(8, { Stealth: 2 }),
  }),
  foe('Poacher', 'bowman', 'Keeps a field between you, and uses it.', {
    traits: traits(8, { Offense: 1, Perception: 12 }),
    weapon: 'Unarmed',
    missile: true,
    armor: 'Leather',
  }),
  foe('Gate guard', 'swordman', 'Paid by the hour, and it shows.', {
    traits: traits(10, { Speed: 5, Perception: 8 }),
    armor: 'Leather',
    shield: true,
  }),
  foe('Hedge witch', 'witch-face', 'Her kettle is never the only thing boiling.', {
    traits: traits(7, { Magic: 2, Healing: 1, Defiance: 12 }),
    weapon: 'Unarmed',
    spells: bolt('Frostbite', 'ice', 2),
  }),
  foe('Cinder sprite', 'spark-spirit', 'A hearth’s bad temper, let loose.', {
    traits: traits(5, { Speed: 8, Defense: 12, Magic: 1 }),
    weapon: 'Unarmed',
    spells: bolt('Spark', 'fire', 1),
    immuneTo: 'fire',
    weakTo: 'ice',
  }),
  boss(
    foe('Bridge troll', 'troll', 'The toll is one traveller in three.', {
      traits: traits(36, { Speed: 4, Offense: 2, Defense: 12 }),
      weapon: 'Two-handed',
      weakTo: 'fire',
    }),
  ),
];

export const ABB_HAUNTS: Haunts = {
  'cellar-rat': ['town', 'ruins', 'caves'],
  'grey-wolf': ['forest', 'plains', 'mountains', 'snow'],
  'strangling-vine': ['forest', 'swamp', 'ruins'],
  footpad: ['town', 'ruins', 'plains', 'desert'],
  poacher: ['forest', 'plains', 'swamp', 'mountains'],
  'gate-guard': ['town', 'ruins'],
  'hedge-witch': ['forest', 'swamp', 'caves'],
  'cinder-sprite': ['ruins', 'caves', 'desert'],
  'bridge-troll': ['water', 'swamp', 'mountains', 'caves'],
};
