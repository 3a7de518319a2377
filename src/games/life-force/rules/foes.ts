import { boss, houseFoes } from '../../../engine/party/foe';
import type { Haunts } from '../../../engine/party/habitats';
import type { Sheet } from '../schema';
import { PLAIN_SHEET } from './sheet';

const foe = houseFoes(PLAIN_SHEET);
const stats = (some: Partial<Sheet['stats']>) => ({ ...PLAIN_SHEET.stats, ...some });

export const LIFE_FORCE_FOES = [
  foe('Stray hound', 'hound', 'Hungry enough to try its luck, once.', {
    lifeForce: 2,
    stats: stats({ Agility: 1, Physique: 1 }),
  }),
  foe('Tavern brawler', 'ogre', 'Means no harm that won’t heal by morning.', {
    stats: stats({ Physique: 2 }),
    skills: ['Carousing'],
  }),
  foe('Cutpurse', 'hooded-assassin', 'Is somewhere else by the time you swing.', {
    lifeForce: 2,
    stats: stats({ Agility: 2, Charm: 1 }),
    skills: ['Acrobatics'],
    ranged: true,
  }),
  foe('Lookout', 'bowman', 'Saw you coming an hour ago.', {
    lifeForce: 3,
    stats: stats({ Agility: 1, Mentality: 2 }),
    skills: ['Anticipate Danger', 'Marksman'],
    ranged: true,
  }),
  foe('Watch sergeant', 'swordman', 'Wants you in a cell, not a grave.', {
    lifeForce: 4,
    armor: 2,
    stats: stats({ Physique: 2, Knowledge: 1 }),
  }),
  foe('Temple novice', 'meditation', 'Bows first, and apologises afterwards.', {
    lifeForce: 3,
    stats: stats({ Agility: 1, Mentality: 2 }),
    skills: ['Martial Art Combat'],
  }),
  foe('Restless dead', 'shambling-zombie', 'Feels nothing, and wants you to join it.', {
    lifeForce: 4,
    kills: true,
    stats: stats({ Physique: 1 }),
    skills: ['Resilience'],
  }),
  foe('Marsh crocodile', 'croc-jaws', 'The log that was nearer a moment ago.', {
    lifeForce: 4,
    armor: 1,
    kills: true,
    stats: stats({ Physique: 4 }),
  }),
  boss(
    foe('Iron warden', 'metal-golem-head', 'Guards a door whose house has long since fallen.', {
      lifeForce: 7,
      armor: 1,
      kills: true,
      stats: stats({ Physique: 4 }),
      skills: ['Resilience', 'Martial Art Combat'],
    }),
  ),
];

export const LIFE_FORCE_HAUNTS: Haunts = {
  'stray-hound': ['town', 'plains', 'forest', 'desert', 'snow'],
  'tavern-brawler': ['town'],
  cutpurse: ['town', 'ruins', 'forest'],
  lookout: ['mountains', 'forest', 'plains', 'desert', 'caves'],
  'watch-sergeant': ['town'],
  'temple-novice': ['town', 'mountains', 'ruins'],
  'restless-dead': ['ruins', 'caves', 'swamp', 'desert'],
  'marsh-crocodile': ['swamp', 'water'],
  'iron-warden': ['ruins', 'caves'],
};
