import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { listItemSchema } from '../../src/engine/lists-schema';
import { GAMES } from '../../src/games';
import { FORMAT_VERSION } from '../../src/storage/schema';
import { isCampaign, isEntry, isListItem, isStep } from '../../src/storage/shapes';
import { SHARED_UPGRADES } from '../../src/storage/upgrade/steps';
import { ODD, placesIn } from '../support/mutate';
import { PLAYED } from '../support/played';
import { ROWS } from '../support/schemas';
import { describeShapes, pathsBroken, pathsChanged, type Shapes } from './describe-shapes';

const fileOf = (version: number) => `tests/fixtures/shapes-${version}.json`;

const snapshotOf = (version: number): Record<string, Shapes> =>
  existsSync(fileOf(version)) ? JSON.parse(readFileSync(fileOf(version), 'utf8')) : {};

/** A release leaves a played database among the fixtures. */
const isReleased = existsSync(`tests/fixtures/played-database-${FORMAT_VERSION}.json`);
const RETAKE = 'RETAKE_SHAPES=1 npx vitest run tests/storage/shapes.test.ts';

test('the stored shapes are those of this format version', async () => {
  const now = await describeShapes(GAMES);
  if (process.env.RETAKE_SHAPES && !isReleased) {
    writeFileSync(fileOf(FORMAT_VERSION), `${JSON.stringify(now, null, 2)}\n`);
  }
  const taken = snapshotOf(FORMAT_VERSION);
  const changes = Object.keys({ ...taken, ...now }).flatMap((owner) => {
    const [was, is] = [taken[owner] ?? {}, now[owner] ?? {}];
    return pathsChanged(was, is).map(
      (path) => `${owner} ${path}: ${was[path] ?? 'nothing'} → ${is[path] ?? 'nothing'}`,
    );
  });
  const advice = isReleased
    ? `Version ${FORMAT_VERSION} is released: add a version to src/storage/schema.ts, with its step`
    : `Version ${FORMAT_VERSION} is not released: add what old data needs to its step`;
  const where = 'src/storage/upgrade/steps.ts, or the game’s `upgrades`';
  expect(changes, `A stored shape changed. ${advice} (${where}). Then run: ${RETAKE}`).toEqual([]);
});

const LATER_VERSIONS = Array.from({ length: FORMAT_VERSION - 1 }, (_, index) => index + 2);

test.each(LATER_VERSIONS)(
  'whoever broke a shape in version %i has a step to it',
  async (version) => {
    expect(SHARED_UPGRADES[version], 'Add the step to src/storage/upgrade/steps.ts').toBeDefined();
    const [before, after] = [snapshotOf(version - 1), snapshotOf(version)];
    expect(before.shared).toBeDefined();
    for (const game of GAMES) {
      if (game.version >= version && (await game.upgrades?.())?.[version]) continue;
      const advice = `Give ${game.id}’s manifest \`version: ${version}\`, and that step in \`upgrades\``;
      expect(pathsBroken(before[game.id] ?? {}, after[game.id] ?? {}), advice).toEqual([]);
    }
  },
);

test.each(GAMES)('$id has its last step at its version', async ({ version, upgrades }) => {
  expect(Math.max(1, ...Object.keys((await upgrades?.()) ?? {}).map(Number))).toBe(version);
  expect(version).toBeLessThanOrEqual(FORMAT_VERSION);
});

test.each([
  ['a field is renamed', { a: 'object', 'a.c': 'one of x|y' }, ['a.b', 'a.c']],
  ['a choice goes', { a: 'object', 'a.b': 'one of x' }, ['a.b']],
  ['a type changes', { a: 'object', 'a.b': 'number' }, ['a.b']],
  ['a choice comes', { a: 'object', 'a.b': 'one of x|y|z' }, []],
  [
    'an optional field comes',
    { a: 'object', 'a.b': 'one of x|y', 'a.c': 'optional object', 'a.c.d': 'string' },
    [],
  ],
])('what needs a step when %s', (_, after, broken) => {
  expect(pathsBroken({ a: 'object', 'a.b': 'one of x|y' }, after)).toEqual(broken);
});

const { rows } = PLAYED.at(-1)!.database;
const oneOfEachKind = [...new Map(rows.entries.map((entry) => [entry.kind, entry])).values()];
const bare = (row: any) => ({ ...row, state: { ...row.state, game: null, shown: {} } });

test.each([
  ['entry', isEntry, ROWS.entry, oneOfEachKind],
  ['list item', isListItem, listItemSchema, rows.lists],
  ['campaign', isCampaign, ROWS.campaign, [bare(rows.campaigns[0])]],
  ['undo step', isStep, ROWS.step, [bare(rows.steps[0])]],
])('the quick check passes every %s that the schema passes', (_, quick, schema: any, samples) => {
  let refused = 0;
  for (const row of structuredClone(samples)) {
    expect(quick(row)).toBe(true);
    for (const [holder, key] of placesIn(row)) {
      const sound = holder[key];
      for (const odd of ODD) {
        holder[key] = odd;
        if (quick(row)) continue;
        refused++;
        expect(v.is(schema, row), `${key}: ${JSON.stringify(odd)}`).toBe(false);
      }
      holder[key] = sound;
    }
  }
  expect(refused).toBeGreaterThan(0);
});
