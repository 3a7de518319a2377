import { readdirSync, readFileSync } from 'node:fs';
import { parseSync, Visitor } from 'vite';
import { expect, test } from 'vitest';
import { KIND_GROUPS } from '../../../src/ui/journal/kinds';

const literalsIn = (node): string[] =>
  node.type === 'ConditionalExpression'
    ? [node.consequent, node.alternate].flatMap(literalsIn)
    : typeof node.value === 'string'
      ? [node.value]
      : [];

/** The `kind` of each object in a file that also has a headline, or is handed to `report` or `show`. */
function kindsIn(file: string): string[] {
  const kinds: string[] = [];
  const field = (object, name: string) => object?.properties?.find(({ key }) => key?.name === name);
  const take = (object) => kinds.push(...literalsIn(field(object, 'kind')?.value ?? {}));
  new Visitor({
    ObjectExpression(object) {
      if (field(object, 'headline')) take(object);
    },
    CallExpression({ callee, arguments: [first] }: any) {
      if (['report', 'show'].includes((callee.property ?? callee).name)) take(first);
    },
  }).visit(parseSync(file, readFileSync(file, 'utf8')).program);
  return kinds;
}

test('every kind of entry that the code writes, or that a release wrote, has one filter', () => {
  const written = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => kindsIn(`src/${file}`));
  expect(written).toEqual(expect.arrayContaining(['clock', 'oracle', 'attack', 'shuffle']));
  const released = JSON.parse(readFileSync('tests/fixtures/played-backup-1.json', 'utf8')).entries;
  const filtered: string[] = Object.values(KIND_GROUPS).flat();
  const kinds = new Set([...written, ...released.map(({ kind }) => kind)]);
  const filtersOf = (kind: string) => filtered.filter((each) => each === kind);
  expect([...kinds].filter((kind) => filtersOf(kind).length !== 1)).toEqual([]);
});
