import type { InferOutput } from 'valibot';
import { refuse } from '../refusal';
import type { Rule } from '../rule';
import type { foeFields } from './schema';

/** A foe as a bestiary lists it. A fight gets a copy of its sheet. */
export interface Foe<Sheet = unknown> extends InferOutput<typeof foeFields> {
  sheet: Sheet;
}

/** Gives a way to write a house foe by what sets it apart from the game's plainest. */
export function houseFoes<Sheet>(plain: Sheet) {
  return (name: string, picture: string, blurb: string, sheet: Partial<Sheet>): Foe<Sheet> => ({
    id: name.toLowerCase().replaceAll(' ', '-'),
    name,
    picture,
    blurb,
    sheet: { ...plain, ...sheet },
  });
}

export const boss = <Sheet>(foe: Foe<Sheet>): Foe<Sheet> => ({ ...foe, boss: true });

/** One die, with a side for each foe. */
export const drawFoe: Rule<{ foes: readonly Foe[] }> = (play, { foes }) => {
  if (foes.length === 0) refuse('No creature fits the search. Clear it and draw again.');
  const met = foes[play.draw.roll(foes.length, 'encounter') - 1];
  if (!met) return;
  const { name: headline, blurb: meaning, id: foe } = met;
  play.report({ kind: 'encounter', prompt: 'Encounter', headline, meaning, data: { foe } }, 'foes');
};
