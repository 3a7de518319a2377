import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readJson } from '../../../src/tables/import/json';

const read = (data: unknown): any => readJson(JSON.stringify(data));
const tables = (data: unknown) => read(data).found.map(({ readings }: any) => readings[0].table);

describe('Foundry', () => {
  const omens = {
    name: 'Omens',
    formula: '1d4',
    replacement: true,
    results: [
      { type: 'text', name: '', description: '<p>Crows &amp; smoke</p>', range: [1, 3], weight: 3 },
      { type: 0, text: 'A red moon', range: [4, 4], weight: 1 },
    ],
  };

  test('old and new results', () => {
    const rows = [
      { low: 1, high: 3, text: 'Crows & smoke' },
      { low: 4, high: 4, text: 'A red moon' },
    ];
    expect(read(omens).found[0].readings).toMatchObject([
      { table: { name: 'Omens', die: 'd4', rows }, problems: [] },
    ]);
  });

  test('a list of tables, of which a bad one is named', () => {
    const { found, notes } = read([omens, { name: 'Bad', results: [{ range: 'x' }] }, omens]);
    expect(found).toHaveLength(2);
    expect(notes).toEqual(['“Bad” was left out: results.0.range can’t be "x".']);
  });

  test.each([
    [
      { text: '<p>One</p><p>Caf&eacute; &#x2014; &lt;b&gt;<br/>1 < 2</p>' },
      'One\nCafé — <b>\n1 < 2',
    ],
    [{ text: '[[/r 1d6 # pack]] @UUID[Actor.x1]{wolves}' }, '1d6 wolves'],
    [{ text: '[[2d4]] and [[/r 1d6[fire]]] and [[/r 1d8]]{d8 rats}' }, '2d4 and 1d6 and d8 rats'],
    [{ name: 'Crows', description: '<em>Three</em>' }, 'Crows: Three'],
    [{ text: 'Weather', documentCollection: 'RollTable' }, '[[Weather]]'],
  ])('%j', (result, text) => {
    expect(tables({ formula: '1d1', results: [result] })[0].rows).toEqual([
      { low: 1, high: 1, text },
    ]);
  });

  test('a comment above, and numbers in quotes', () => {
    const text = `// Saved\n${JSON.stringify(omens).replace('[1,3]', '["1","3"]')}`;
    expect(readJson(text)).toEqual(read(omens));
  });

  test('a fenced paste', () => {
    expect(readJson(['```json', JSON.stringify(omens), '```'].join('\n'))).toEqual(read(omens));
  });

  test('a formula that needs a character is named', () => {
    expect(read({ ...omens, formula: '1d4 + @luck' }).found[0].readings[0].problems[0]).toContain(
      '@luck',
    );
  });
});

describe('Datasworn', () => {
  const file = (contents: object) => ({
    datasworn_version: '0.1.0',
    title: 'Tides',
    authors: [{ name: 'Ada Reed' }],
    license: 'https://creativecommons.org/licenses/by-nc/4.0',
    oracles: { sea: { name: 'Sea', collections: { deep: { name: 'Deep', contents } } } },
  });
  const fish = { _id: 'fish', name: 'Fish', dice: '1d2', rows: [{ min: 1, max: 2, text: 'Cod' }] };

  test('folders, credit, both kinds of range, links and further rolls', () => {
    const rows = [
      { roll: null, text: 'A heading' },
      { min: null, max: null, text: 'Another' },
      { roll: { min: 1, max: 2 }, text: '__Rocks.__ [Brace](datasworn:move:a/b)', text2: 'Sharp' },
      { min: 3, max: 3, text: 'A shoal', oracle_rolls: [{ oracle: 'fish', number_of_rolls: 1 }] },
      { min: 4, max: 4, text: 'Twice', oracle_rolls: [{ oracle: null, number_of_rolls: 2 }] },
    ];
    expect(tables(file({ sights: { name: 'Sights', dice: '1d4', rows }, fish }))[0]).toEqual({
      name: 'Sights',
      die: 'd4',
      folder: 'Tides / Sea / Deep',
      credit: 'Ada Reed, CC BY-NC 4.0',
      rows: [
        { low: 1, high: 2, text: 'Rocks. Brace — Sharp' },
        { low: 3, high: 3, text: 'A shoal → [[Tides/Sea/Deep/Fish]]' },
        { low: 4, high: 4, text: 'Twice → [[Sights]]; [[Sights]]' },
      ],
    });
  });

  test('a table’s own source wins, and a roll on a missing table is named', () => {
    const rows = [{ min: 1, max: 2, text: 'Eel', oracle_rolls: [{ oracle: 'other/eels' }] }];
    const [reading] = read(
      file({ fish: { ...fish, rows, _source: { authors: [{ name: 'Bo' }] } } }),
    ).found[0].readings;
    expect(reading.table.credit).toBe('Bo');
    expect(reading.problems[0]).toContain('other/eels');
  });
});

test.each([
  ['{"name": "Omens", "results": [', 'broken or cut short'],
  ['{"name": "A package"}', 'neither a Foundry'],
  [
    `{"oracles":${'{"a":{"collections":'.repeat(20_000)}{}${'}}'.repeat(20_000)}}`,
    'at most 20 deep',
  ],
])('unusable JSON %# names its cause', (text, cause) => {
  expect(readJson(text)).toEqual({ problem: expect.stringContaining(cause) });
});

test('a list that starts with a bracket is not JSON', () => {
  expect(readJson('[[Weather]]\nSun')).toBeUndefined();
});

test('any JSON gives tables or a message', () => {
  const keys = fc.constantFrom(
    ...'name formula dice range weight text min max roll oracle_rolls _source'.split(' '),
  );
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.nat(9),
    fc.array(fc.integer(), { maxLength: 2 }),
  );
  const part = fc.dictionary(keys, value, { maxKeys: 3 });
  fc.assert(
    fc.property(part, fc.array(part, { maxLength: 3 }), (table, rows) => {
      for (const data of [{ ...table, results: rows }, { oracles: { a: { ...table, rows } } }]) {
        const { problem, found } = read(data);
        expect(problem ?? found).not.toHaveLength(0);
      }
    }),
    { seed: 5, numRuns: 500 },
  );
});
