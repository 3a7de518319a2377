import { plainDraw } from '../../src/draw/draw';
import type { Play, Report, Stage } from '../../src/engine/rule';
import { newStory } from '../../src/engine/solo/story';

/** A `Play` that deals the given values in order, and keeps what is reported. */
export function fixedPlay(...values: number[]) {
  const reports: (Report & { stage?: Stage })[] = [];
  let lastId = 0;
  const play: Play = {
    draw: plainDraw(() => {
      const value = values.shift();
      if (value === undefined) throw new Error('The rule drew more than it should.');
      return value;
    }),
    story: newStory(),
    game: null,
    newId: () => String(++lastId),
    report: (report, stage) => void reports.push({ ...report, stage }),
    begin: () => {},
  };
  return { play, reports, unused: values };
}
