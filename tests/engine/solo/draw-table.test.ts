import { expect, test } from 'vitest';
import { drawFromTable } from '../../../src/engine/solo/draw-table';
import { rowsOf, type RollTable } from '../../../src/tables/table';
import { atTable, campaignWith } from '../../support/table';

const table = (name: string, texts: string[], more: Partial<RollTable> = {}): RollTable => ({
  id: `${more.folder ?? ''}${name}`,
  name,
  die: `d${texts.length}`,
  rows: rowsOf(texts),
  ...more,
});
const on = (...tables: RollTable[]) => ({ id: tables[0].id, tables });

test('nested tables and inline dice are drawn in order, and shown', () => {
  const tables = on(
    table('Road', ['Nothing', '2d6 wolves in [[ weather ]]']),
    table('Weather', ['fog', 'rain']),
  );
  expect(atTable().play(drawFromTable, tables, 2, 3, 4, 1)).toMatchObject({
    headline: '7 wolves in fog',
    lines: ['2d6 = 7', 'Weather, d2: 1'],
    sum: '2 on d2',
  });
});

test.each([
  ['d4+1 rats', [2], '3 rats'],
  ['1D6 × 10 gold', [4], '40 gold'],
  ['d6-1 hours, d%', [3, 50], '2 hours, 50'],
  ['2d4 - 3 of them asleep', [1, 1], '2 - 3 of them asleep'],
  ['R2D2, add4, d6s and a 3rd', [], 'R2D2, add4, d6s and a 3rd'],
])('“%s” with %j reads “%s”', (text, values, headline) => {
  expect(atTable().play(drawFromTable, on(table('T', [text])), ...values).headline).toBe(headline);
});

test('a name is looked for in the same folder first, or by its path', () => {
  const tables = on(
    table('Trip', ['[[Weather]] [[Land/Weather]]'], { folder: 'Sea' }),
    table('Weather', ['gale'], { folder: 'Sea' }),
    table('Weather', ['dust'], { folder: 'World / Land' }),
  );
  expect(atTable().play(drawFromTable, tables).headline).toBe('gale dust');
});

test('a die that counts from 0 reads its highest face as 0', () => {
  const door = table('Door', [], {
    die: 'd10',
    fromZero: true,
    rows: rowsOf(['Open', 'Stuck'], 0),
  });
  expect(atTable().play(drawFromTable, on(door), 10).headline).toBe('Open');
  expect(atTable().play(drawFromTable, on(door), 1).headline).toBe('Stuck');
});

test('“roll twice” is no loop', () => {
  const twice = on(table('T', ['a', 'b', '[[T]] and [[T]]']));
  expect(atTable().play(drawFromTable, twice, 3, 1, 2).headline).toBe('a and b');
});

test('table dice such as 2d6 point blind, and a d12 reads on', () => {
  const printed = atTable(campaignWith({ source: 'table', reading: 'rows' }));
  const rows = [{ low: 1, high: 12, text: 'x' }];
  printed.play(drawFromTable, on(table('T', [], { die: '2d6', rows })));
  expect(printed.campaign.state.sources.table.cursor).toBeNull();
  printed.play(drawFromTable, on(table('T', [], { die: 'd12', rows })));
  expect(printed.campaign.state.sources.table.cursor).not.toBeNull();
});

const chain = (length: number) =>
  on(
    ...Array.from({ length }, (_, n) => table(`T${n}`, [n + 1 < length ? `[[T${n + 1}]]` : 'end'])),
  );

test('tables nest 10 deep', () => {
  expect(atTable().play(drawFromTable, chain(10)).headline).toBe('end');
});

test.each([
  [on(table('A', ['[[B]]']), table('B', ['[[A]]'])), 'loop with no way out: “A” → “B” → “A”'],
  [on(table('A', ['[[Gone]]'])), 'a table named “Gone”, and there is none'],
  [on(table('A', ['x'], { die: 'd1+1' })), '2 has no row'],
  [chain(11), 'at most 10 deep'],
  [on(table('A', ['[[B]]'.repeat(11)]), table('B', ['100d6'])), '1,000 times'],
])('trouble gives a message (%#)', (action, message) => {
  expect(atTable(campaignWith()).refusal(drawFromTable, action)).toContain(message);
});
