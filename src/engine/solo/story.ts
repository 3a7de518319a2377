import type { Condition } from './conditions';
import type { Drama } from './drama';

export interface Fact {
  id: string;
  row: string;
  word: string;
}

/** What the solo engine remembers, in every game. */
export interface Story {
  session: number;
  /** Stories and the acts of each are counted from 1. Scenes count on through them all. */
  number: number;
  act: number;
  scene: { number: number; title: string; goal: string };
  /** Null until the inciting event. */
  drama: Drama | null;
  conditions: Condition[];
  facts: Fact[];
}

export function newStory(): Story {
  return {
    session: 1,
    number: 1,
    act: 1,
    scene: { number: 1, title: '', goal: '' },
    drama: null,
    conditions: [],
    facts: [],
  };
}

export function sceneHeading({ number, title }: Pick<Story['scene'], 'number' | 'title'>): string {
  return title ? `Scene ${number} · ${title}` : `Scene ${number}`;
}
