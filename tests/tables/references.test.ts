import { describe, expect, it } from 'vitest';
import { finderFor, retarget, tablesUsing } from '../../src/tables/references';
import { rowsOf, type RollTable } from '../../src/tables/table';

function table(path: string, text = 'Rain'): RollTable {
  const parts = path.split('/');
  const name = parts.pop() ?? '';
  return { id: path, name, folder: parts.join('/') || undefined, die: 'd1', rows: rowsOf([text]) };
}

const texts = (tables: RollTable[]) => tables.map(({ id, rows }) => [id, rows[0]?.text]);

const [sea, desert] = [table('Sea/Weather'), table('Desert/Weather')];
const voyage = table('Sea/Voyage', 'Under [[Weather|the sky]]');
const storm = table('Sea/Storm', '[[Sea/Weather]], [[Nowhere]]');
const all = [sea, desert, voyage, storm];

describe('a reference', () => {
  it('means the table in its own folder, however the folder is spelt', () => {
    expect(finderFor(all)('weather', voyage)).toBe(sea);
    expect(finderFor(all)('Weather', table('sea /Raft'))).toBe(sea);
    expect(finderFor(all)('Desert/Weather', voyage)).toBe(desert);
  });

  it('is counted as a use of that table only', () => {
    expect(tablesUsing(sea, all)).toEqual([voyage, storm]);
    expect(tablesUsing(desert, all)).toEqual([]);
  });

  it('follows a rename, and keeps its label', () => {
    const after = [{ ...sea, name: 'Sky [$&]' }, desert, voyage, storm];
    expect(texts(retarget(all, after))).toEqual([
      ['Sea/Voyage', 'Under [[Sky $&|the sky]]'],
      ['Sea/Storm', '[[Sea/Sky $&]], [[Nowhere]]'],
    ]);
    expect(finderFor(after)('Sky $&', voyage)?.id).toBe(sea.id);
  });

  it('keeps its meaning when its own table moves in beside a namesake', () => {
    const after = [sea, desert, { ...voyage, folder: 'Desert' }, storm];
    expect(texts(retarget(all, after))).toEqual([['Sea/Voyage', 'Under [[Sea/Weather|the sky]]']]);
  });

  it('is not captured by a newcomer', () => {
    const before = [table('Weather'), voyage];
    expect(texts(retarget(before, [...before, sea]))).toEqual([
      ['Sea/Voyage', 'Under [[/Weather|the sky]]'],
    ]);
  });

  it('stays as written while it is right, or when its table is gone', () => {
    expect(retarget(all, all)).toEqual([]);
    expect(retarget(all, [desert, voyage, storm])).toEqual([]);
  });
});
