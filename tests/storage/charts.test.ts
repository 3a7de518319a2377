import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { ADJECTIVES } from '../../src/engine/solo/situation-charts';
import { chartEdits, loadChart } from '../../src/storage/charts';

test('a chart follows its edit, and its restoring, although it was read before', async () => {
  expect(await loadChart(ADJECTIVES)).toBe(ADJECTIVES);
  await chartEdits.save({ ...ADJECTIVES, name: 'Mine' });
  expect((await loadChart(ADJECTIVES)).name).toBe('Mine');
  await chartEdits.remove(ADJECTIVES.id);
  expect(await loadChart(ADJECTIVES)).toBe(ADJECTIVES);
});
