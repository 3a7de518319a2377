import { expect, test } from 'vitest';
import { rowsOf } from '../../../src/tables/table';
import { shelve } from '../../../src/ui/tables/editor/shelve';

const table = (folder: string, name: string, text = 'Rain', id = `${folder}/${name}`) => ({
  id,
  name,
  folder,
  die: 'd1',
  rows: rowsOf([text]),
});
const told = (tables) => tables.map(({ name, rows }) => `${name}: ${rows[0].text}`);

const weather = table('Sea', 'Weather');
const voyage = table('Sea', 'Voyage', '[[Weather]]');
const stored = [weather, voyage, table('Town', 'Port', '[[Sea/Weather]]')];

test('references follow a new name, and a new folder', () => {
  expect(told(shelve([{ ...weather, name: 'Sky' }], stored).followed)).toEqual([
    'Voyage: [[Sky]]',
    'Port: [[Sea/Sky]]',
  ]);
  expect(told(shelve([{ ...weather, folder: 'Air' }], stored).followed)).toEqual([
    'Port: [[Air/Weather]]',
  ]);
});

test('a name that is taken gets a number, and only the tables that came with it follow', () => {
  const again = [table('sea', 'weather', 'Fog', 'a'), table('sea', 'Trip', '[[Weather]]')];
  const { saved, followed } = shelve(again, stored);
  expect(told(saved)).toEqual(['weather 2: Fog', 'Trip: [[weather 2]]']);
  expect(followed).toEqual([]);
});

test('a new namesake takes over references in its own folder alone', () => {
  const roads = [
    weather,
    table('Desert', 'Trek', '[[Weather]]'),
    table('Hill', 'Climb', '[[Weather]]'),
  ];
  expect(told(shelve([table('Desert', 'Weather')], roads).followed)).toEqual([
    'Climb: [[Sea/Weather]]',
  ]);
});
