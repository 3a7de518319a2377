import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { TEMPLATES } from '../../../src/games/abs12/rules/templates';
import { WEAPONS } from '../../../src/games/abs12/rules/weapons';
import { db } from '../../../src/storage/database';
import { shelf } from '../../../src/storage/library';
import { edited, restore, wipe } from './support';

const backupOf = (kind: string, items: readonly any[]) =>
  edited((backup) => (backup.library = items.map((value) => ({ kind, id: value.id, value }))));

test.each([
  ['abs12-weapon', WEAPONS],
  ['abs12-template', TEMPLATES],
])('a backup restores each %s', async (kind, items: any) => {
  await restore([backupOf(kind, items)], { withSettings: true });
  for (const item of items) expect(await shelf(kind).get(item.id)).toEqual(item);
});

const ghost: any = TEMPLATES.find(({ id }) => id === 'ghostify');

test.each([
  ['abs12-weapon', { ...WEAPONS[0], step: 99 }],
  ['abs12-template', { ...ghost, id: 'fightify' }],
  ['abs12-template', { ...ghost, attacks: ghost.attacks.toReversed() }],
])('an impossible %s is neither saved nor restored', async (kind, item) => {
  await wipe();
  await expect(shelf(kind).save(item)).rejects.toThrow('a backup could not restore it');
  await restore([backupOf(kind, [item])]);
  expect(await db.library.count()).toBe(0);
});
