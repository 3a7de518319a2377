import { boss, houseFoes } from '../../../engine/party/foe';
import type { Haunts } from '../../../engine/party/habitats';
import { PLAIN_SHEET } from './sheet';

const foe = houseFoes(PLAIN_SHEET);
const armed = (name: string, bonus: number) => [{ name, bonus, jammed: false }];

export const OPIGS_FOES = [
  foe('Sewer rat', 'rat', 'Has never lost a fight, by its own count.', { hitPoints: 3 }),
  foe('Angry rooster', 'rooster', 'Small, loud, and wholly without fear.', {
    hitPoints: 4,
    gear: armed('Spurs', 1),
  }),
  foe('Junkyard dog', 'hound', 'The chain is longer than it looks.', {
    hitPoints: 8,
    gear: armed('Teeth', 1),
  }),
  foe('Mugger', 'hooded-assassin', 'Wants your $100, and will take change.', {
    rollsHitPoints: true,
    hitPoints: 14,
    gear: armed('Knife', 1),
  }),
  foe('Office zombie', 'shambling-zombie', 'Still turns up at nine.', { hitPoints: 16 }),
  foe('Lab accident', 'slime', 'It was a sandwich once.', { rollsHitPoints: true, hitPoints: 14 }),
  foe('Bouncer', 'ogre', 'Your name is not on the list.', {
    hitPoints: 18,
    gear: armed('Knuckleduster', 2),
  }),
  foe('Security robot', 'metal-golem-head', 'Gives you five seconds, and counts in binary.', {
    hitPoints: 14,
    gear: armed('Stun cannon', 3),
  }),
  boss(
    foe('Accounting dragon', 'dragon-head', 'Knows to the cent what you have taken.', {
      hitPoints: 60,
      gear: armed('Fiery audit', 4),
    }),
  ),
];

export const OPIGS_HAUNTS: Haunts = {
  'sewer-rat': ['town', 'caves', 'ruins', 'swamp', 'water'],
  'angry-rooster': ['plains', 'forest', 'town'],
  'junkyard-dog': ['town', 'desert', 'plains', 'mountains', 'snow'],
  mugger: ['town', 'forest', 'mountains'],
  'office-zombie': ['town', 'ruins'],
  'lab-accident': ['caves', 'swamp', 'ruins'],
  bouncer: ['town'],
  'security-robot': ['town', 'ruins', 'desert'],
  'accounting-dragon': ['caves', 'mountains'],
};
