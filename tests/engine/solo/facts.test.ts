import { expect, test } from 'vitest';
import { clearFacts, drawFact, dropFact } from '../../../src/engine/solo/facts';
import { FACT_CHARTS as charts } from '../../../src/engine/solo/facts-charts';
import { fixedPlay } from '../../support/fixed-play';

function loudAndSmall() {
  const table = fixedPlay(4, 8, 12, 7);
  drawFact(table.play, { charts });
  drawFact(table.play, { charts, answer: { total: 8 } });
  return table;
}

test('the grid has twelve named rows and 144 different words', () => {
  expect(charts.map(({ name }) => name).join(' ')).toBe(
    'Sight Smell Taste Sound Touch Time Place Motion Mood Urge Change Description',
  );
  expect(charts.map(({ rows }) => rows.length)).toEqual(Array(12).fill(12));
  const words = charts.flatMap(({ rows }) => rows.map(({ text }) => text));
  expect(new Set(words).size).toBe(144);
  expect(words).toEqual(expect.arrayContaining(['Cold', 'Move']));
});

test('4 then 8 is Loud, 12 then 7 is Small, and both join the pile', () => {
  const { play, reports } = loudAndSmall();
  expect(reports).toMatchObject([
    { kind: 'fact', stage: 'inspire', headline: 'Sound: Loud' },
    { kind: 'fact', stage: 'oracle', headline: 'Description: Small', prompt: 'Yes, however…' },
  ]);
  expect(play.story.facts.map(({ word }) => word)).toEqual(['Loud', 'Small']);
});

test('both dice are part of one look-up', () => {
  const { play, unused } = fixedPlay(1, 1);
  const left: number[] = [];
  play.draw.lookUp = (read) => {
    left.push(unused.length);
    const value = read();
    left.push(unused.length);
    return value;
  };
  drawFact(play, { charts });
  expect(left).toEqual([2, 0]);
});

test('a fact is dropped once, and the pile cleared once', () => {
  const { play, reports } = loudAndSmall();
  dropFact(play, { id: '1' });
  expect(play.story.facts).toMatchObject([{ word: 'Small' }]);
  expect(() => dropFact(play, { id: '1' })).toThrow('already gone');
  clearFacts(play, null);
  expect(play.story.facts).toEqual([]);
  expect(reports.at(-1)).toMatchObject({ headline: 'Cleared 1 fact', meaning: 'Small' });
  expect(() => clearFacts(play, null)).toThrow('already empty');
});
