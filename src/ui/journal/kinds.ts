import { IDEAS } from '../../engine/solo/story-engine';

/** Bookkeeping, shown as a quiet line. */
export const ASIDES = ['shuffle', 'session', 'source'];

/** The kinds whose meaning is the result itself, so it never waits for a tap. */
export const TOLD_BY_MEANING: string[] = [...IDEAS, 'situation', 'check', 'encounter', 'fight-end'];
