import { expect, test } from 'vitest';
import { PERSON_NAMES, PLACE_NAMES } from '../../../src/rules/solo/names';
import { endScene, nameScene } from '../../../src/rules/solo/scenes';
import { OBJECTS, PARTICIPANTS, PLOTS, withSlots } from '../../../src/rules/solo/story-charts';
import { drawIdea } from '../../../src/rules/solo/story-engine';
import { atTable, campaignWith } from '../../support/table';

const charts = {
  plots: PLOTS,
  objects: OBJECTS,
  participants: PARTICIPANTS,
  people: PERSON_NAMES,
  places: PLACE_NAMES,
};

test('a story is a plot, an object and two participants', () => {
  const story = atTable().play(drawIdea, { idea: 'story', charts }, 4, 5, 7, 7, 12);
  expect(story.data).toEqual({
    plot: 'Rescue',
    object: 'Key',
    participants: ['Nemesis NPC', 'Monster or creature'],
  });
});

test('each total of 2d12 has its plot and a prompt', () => {
  const plots = Array.from({ length: 23 }, (_, index) => {
    const first = Math.min(12, index + 1);
    return atTable().play(drawIdea, { idea: 'plot', charts }, first, index + 2 - first);
  });
  expect(plots.map((plot) => plot.headline).join(' ')).toBe(
    'Descend Maddening Tempted Disaster Sacrifice Obtain Prey Rescue Pursue Escape Transform ' +
      'Mature Abducted Enigma Rival Revolt Metamorph Daring Conspire Lost Forbidden Betrayed Ascend',
  );
  expect(new Set(plots.map((plot) => plot.meaning)).size).toBe(23);
});

test('an assigned slot replaces the house one, and a blank one does not', () => {
  const participants = withSlots(PARTICIPANTS, ['The Salt Guild', ' ']);
  const action = { idea: 'participant', charts: { ...charts, participants } } as const;
  expect(atTable().play(drawIdea, action, 11).headline).toBe('The Salt Guild');
  expect(atTable().play(drawIdea, action, 12).headline).toBe('Monster or creature');
});

test('plots and names point blind on the printed table', () => {
  const table = atTable(campaignWith({ source: 'table', reading: 'rows' }));
  table.play(drawIdea, { idea: 'plot', charts });
  table.play(drawIdea, { idea: 'place', charts });
  expect(table.campaign.state.sources.table.cursor).toBeNull();
  expect(atTable().play(drawIdea, { idea: 'place', charts }, 10, 5).headline).toBe('Saltford');
});

test('scenes count on through acts and stories', () => {
  const table = atTable();
  expect(table.play(nameScene, { title: ' Dusk ', goal: 'Cross' }).headline).toBe('Scene 1 · Dusk');
  table.play(endScene, { title: '', goal: '', closes: 'act' });
  expect(table.story).toMatchObject({ number: 1, act: 2, scene: { number: 2, title: '' } });
  table.play(endScene, { title: '', goal: '', closes: 'story' });
  expect(table.story).toMatchObject({ number: 2, act: 1, scene: { number: 3 } });
});
