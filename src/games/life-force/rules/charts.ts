export const STATS = ['Mentality', 'Knowledge', 'Charm', 'Agility', 'Physique'] as const;
export type Stat = (typeof STATS)[number];

export const COMBAT_SKILLS = {
  'Anticipate Danger': 'a d6 on initiative',
  Marksman: 'a d6 on ranged attacks',
  'Martial Art Combat': 'a d6 in melee, and Agility if higher',
  Resilience: '+2 armor class',
  Acrobatics: 'a d6 against each attack',
};

export const MOVEMENT_FT = 30;
export const FATAL_FAILURES = 3;
