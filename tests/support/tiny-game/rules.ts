import type { Rule } from '../../../src/engine/rule';
import type { Lamp } from './schema';

export const lampIn = (stored: unknown) =>
  (stored ?? { pints: 80, version: 'Argand', characters: [{ flashes: 2 }] }) as Lamp;

export const keepWatch: Rule<null> = (play) => {
  const lamp = lampIn(play.game);
  const pintsBurnt = play.draw.roll(12, 'oil');
  play.game = { ...lamp, pints: Math.max(0, lamp.pints - pintsBurnt) };
  play.report({ kind: 'watch', headline: 'A night goes by', data: { pintsBurnt } }, 'challenge');
};
