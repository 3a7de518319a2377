import { describe, expect, test } from 'vitest';
import { ANSWERS } from '../../../src/engine/solo/answers';
import {
  MOST_OPEN_CONDITIONS,
  MOST_UNWORDED_CONDITIONS,
} from '../../../src/engine/solo/conditions';
import { adjustDrama, markClimax, markIncitingEvent } from '../../../src/engine/solo/drama-actions';
import { ask } from '../../../src/engine/solo/oracle';
import { endScene } from '../../../src/engine/solo/scenes';
import { dropCondition, settleByQuestion, wordCondition } from '../../../src/engine/solo/settle';
import { SYNONYMS, varyWordings } from '../../../src/engine/solo/wording';
import { atTable } from '../../support/table';

const even = { question: '', likelihood: 0 };
const plot = { ...even, plot: true };

test.each([
  [1, -6, 'No, also'],
  [2, 0, 'No, also'],
  [3, 0, 'No'],
  [4, 0, 'No'],
  [5, 0, 'No, however'],
  [12, -6, 'No, unless'],
  [1, 6, 'Maybe, if and only if'],
  [6, 2, 'Yes, however'],
  [9, 0, 'Yes'],
  [10, 0, 'Yes'],
  [11, 0, 'Yes, also'],
])('%i at %i is “%s”', (rolled, likelihood, answer) => {
  expect(atTable().play(ask, { question: '', likelihood }, rolled).headline).toBe(answer);
});

describe('drama', () => {
  function incited() {
    const table = atTable();
    table.play(markIncitingEvent, null);
    return table;
  }

  test('follows the worked example', () => {
    const table = incited();
    const told = [12, 5, 7, 11].map((rolled) => {
      const { headline, data } = table.play(ask, plot, rolled);
      return [data.total, headline, table.story.drama?.value];
    });
    expect(told).toEqual([
      [8, 'Yes, however', -4],
      [1, 'No, also', -3],
      [4, 'No', -2],
      [9, 'Yes', -4],
    ]);
  });

  test('touches only plot questions, and only after the inciting event', () => {
    expect(atTable().play(ask, plot, 9).headline).toBe('Yes');
    const table = incited();
    expect(table.play(ask, even, 3).data.total).toBe(3);
    expect(table.story.drama?.value).toBe(-4);
  });

  test('passes zero, resets to 0 in a climax, and ends with the story', () => {
    const table = incited();
    table.play(markClimax, { climax: true });
    expect(table.story.drama?.value).toBe(0);
    table.play(ask, plot, 1);
    expect(table.story.drama?.value).toBe(1);
    table.play(ask, plot, 12);
    expect(table.story.drama?.value).toBe(0);
    expect(table.refusal(adjustDrama, { by: -1 })).toMatch(/as low as/);
    table.play(endScene, { title: '', goal: '', closes: 'story' });
    expect(table.story.drama).toBeNull();
  });

  test('a finished story’s condition leaves the next story’s alone', () => {
    const table = incited();
    const id = table.play(ask, plot, 10).data.condition;
    table.play(endScene, { title: '', goal: '', closes: 'story' });
    table.play(markIncitingEvent, null);
    expect(table.play(settleByQuestion, { ...even, id }, 3).meaning).toMatch(/is no/);
    expect(table.story.drama?.value).toBe(-4);
  });

  test.each([
    [8, -4],
    [5, -3],
  ])('a follow-up of %i, unmodified, leaves it at %i', (rolled, drama) => {
    const table = incited();
    const id = table.play(ask, plot, 10).data.condition;
    expect(table.play(settleByQuestion, { ...plot, id }, rolled).data.total).toBe(rolled);
    expect(table.story.drama?.value).toBe(drama);
  });
});

describe('conditions', () => {
  test('a chain is told whole when it is settled', () => {
    const table = atTable();
    const id = table.play(ask, { ...even, question: 'Can I cross?' }, 6).data.condition;
    table.play(settleByQuestion, { ...even, id, question: 'the ferry runs' }, 7);
    table.play(wordCondition, { id, wording: 'I can pay' });
    const last = table.play(settleByQuestion, { ...even, id }, 10);
    expect(last.lines).toEqual([
      'Can I cross?',
      'No, unless: the ferry runs',
      'Maybe, if and only if: I can pay',
    ]);
    expect(last.meaning).toMatch(/is yes/);
    expect(table.refusal(dropCondition, { id })).toMatch(/no longer open/);
  });

  test('the list is bounded, and gives up unworded ones first', () => {
    const table = atTable();
    table.play(ask, { ...even, question: 'Keep me?' }, 7);
    for (let asked = 0; asked < 30; asked++) table.play(ask, even, 6);
    expect(table.story.conditions).toHaveLength(MOST_UNWORDED_CONDITIONS + 1);
    expect(table.story.conditions[0]?.question).toBe('Keep me?');
  });

  test('worded ones stay until the list is full, and then the oldest goes aloud, words and all', () => {
    const table = atTable();
    const id = table.play(ask, { ...even, question: 'The first?' }, 6).data.condition;
    table.play(wordCondition, { id, wording: 'I can pay' });
    for (let asked = 2; asked <= MOST_OPEN_CONDITIONS; asked++) {
      table.play(ask, { ...even, question: `Number ${asked}?` }, 7);
      expect(table.story.conditions).toHaveLength(asked);
    }
    expect(table.play(ask, even, 7).lines).toEqual([expect.stringMatching(/oldest is let go/)]);
    expect(table.entries[1]).toMatchObject({
      headline: 'Condition let go',
      lines: ['The first?', 'No, unless: I can pay'],
    });
    table.play(ask, even, 7);
    expect(table.story.conditions).toHaveLength(MOST_OPEN_CONDITIONS);
    expect(table.story.conditions[0]?.question).toBe('Number 2?');
  });

  test('letting one go journals the wording just typed', () => {
    const table = atTable();
    const id = table.play(ask, even, 6).data.condition;
    expect(table.play(dropCondition, { id, wording: 'it rains' }).lines).toEqual([
      'No, unless: it rains',
    ]);
  });

  test('too many words are refused, not cut', () => {
    const table = atTable();
    const long = 'x'.repeat(501);
    const id = table.play(ask, even, 6).data.condition;
    expect(table.refusal(ask, { ...even, question: long })).toMatch(/question holds at most 500/);
    expect(table.refusal(wordCondition, { id, wording: long })).toMatch(/at most 500/);
    expect(table.refusal(endScene, { title: '', goal: long })).toMatch(/goal holds at most 200/);
  });
});

test('every word of every answer has six synonyms, and the plain answer stays', () => {
  for (const word of ANSWERS.flatMap(({ name }) => name.toLowerCase().split(', '))) {
    expect(new Set(SYNONYMS[word]).size).toBeGreaterThanOrEqual(6);
  }
  expect(atTable().play(ask, { ...even, wordings: varyWordings(() => 0) }, 8)).toMatchObject({
    headline: 'Yes, however',
    flourish: 'Certainly, and yet…',
  });
});
