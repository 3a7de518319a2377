import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSame, merge } from '../../src/engine/merge';

test.each([
  ['different fields', { a: 1, b: 1 }, { a: 2, b: 1 }, { a: 1, b: 3 }, { a: 2, b: 3 }],
  ['nested fields', { s: { a: 1 } }, { s: { a: 2 } }, { s: { a: 1, b: 3 } }, { s: { a: 2, b: 3 } }],
  ['a field taken away', { a: 1, b: 1 }, { b: 1 }, { a: 1, b: 3 }, { b: 3 }],
  ['different rows', ['a', 'b'], ['A', 'b'], ['a', 'B'], ['A', 'B']],
  ['rows added by both', ['a'], ['a', 'b'], ['a', 'c'], ['a', 'b', 'c']],
  ['the same row added by both', ['a'], ['a', 'b'], ['a', 'b', 'c'], ['a', 'b', 'c']],
  ['one of two twins taken away', ['a', 'a'], ['a', 'a', 'b'], ['a'], ['a', 'b']],
])('both edits stand: %s', (_, was, mine, theirs, merged) => {
  expect(merge<unknown>(was, mine, theirs)).toEqual(merged);
});

test('where both changed one text, mine stands and theirs is named', () => {
  const overruled: unknown[] = [];
  const merged = merge({ a: 'old' }, { a: 'mine' }, { a: 'theirs' }, (it) => overruled.push(it));
  expect([merged, overruled]).toEqual([{ a: 'mine' }, ['theirs']]);
});

test('an edit merged with no edit is itself', () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), (was, edited) => {
      expect(isSame(merge(was, edited, structuredClone(was)), edited)).toBe(true);
      expect(isSame(merge(was, structuredClone(was), edited), edited)).toBe(true);
    }),
    { seed: 12 },
  );
});
