// These entries store no data for what an export needs, so it goes by the rules' own words.
import { expect, test } from 'vitest';
import { beginMap, markSquare } from '../../src/engine/maps/explore';
import { ENTRANCE } from '../../src/engine/maps/grid';
import { notationOf } from '../../src/export/lonelog-notation';
import { inBrief } from '../../src/export/outcomes';
import { actionSpent } from '../../src/games/abs12/rules/checks/in-fight';
import { checkRuling, FUMBLE_COST } from '../../src/games/abs12/rules/checks/tell';
import { beginning, byHand } from '../support/maps';
import { atTable } from '../support/table';

test('Lonelog tells a square that was dealt with from one that is open again', () => {
  const table = atTable();
  table.play(beginMap, beginning(), byHand('Qs'));
  const marked = (dealtWith: boolean) =>
    notationOf(table.play(markSquare, { map: 'tomb', cell: ENTRANCE, dealtWith }));
  expect(marked(true)).toEqual(['=> [R:C1|cleared]']);
  expect(marked(false)).toEqual(['=> [R:C1|active]']);
});

test('a tale leaves out an ABS12 check’s lines on turns and ties', () => {
  const ruling = (situation: number, answer: number, bonus = 0) =>
    checkRuling({ side: { bonus: 0 }, against: { bonus } } as any, { situation, answer } as any);
  const rulings = [
    ...[0, 1, 2].map((actions) => actionSpent({ name: 'Ada', actions } as any)),
    FUMBLE_COST,
    ruling(12, 12),
    ruling(12, 11, 5),
    ruling(7, 7),
  ];
  expect(rulings).not.toContain(undefined);
  const check: any = { kind: 'check', headline: '', draws: [], lines: [...rulings, 'Orc flees.'] };
  expect(inBrief(check).details).toEqual(['Orc flees.']);
});
