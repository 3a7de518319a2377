import { IDEAS } from '../../engine/solo/story-engine';

/** Bookkeeping, shown as a quiet line. */
export const ASIDES = ['shuffle', 'session', 'source'];

/** The kinds whose meaning is the result itself, so it never waits for a tap. */
export const TOLD_BY_MEANING: string[] = [...IDEAS, 'situation', 'check', 'encounter', 'fight-end'];

/** The filters. A new kind of entry belongs in one of them. */
export const KIND_GROUPS = {
  Everything: [],
  Notes: ['note'],
  Scenes: ['scene', 'chapter', 'session'],
  Answers: ['oracle', 'condition', 'drama'],
  Ideas: [...IDEAS, 'fact', 'facts-dropped', 'draw', 'table', 'pick'],
  Situations: ['situation', 'check', 'challenge', 'hit'],
  Fights: [
    'encounter',
    'fight-start',
    'initiative',
    'attack',
    'move',
    'rescue',
    'care',
    'turn',
    'fight-decided',
    'fight-end',
  ],
  Powers: ['cast', 'effect'],
  Heroes: ['party', 'experience', 'level', 'rest', 'adjust', 'fate'],
  Clocks: ['clock'],
  Shuffles: ['shuffle', 'source'],
} satisfies Record<string, string[]>;
