import { computed } from '@preact/signals';
import { HIT_CHARTS } from '../../engine/solo/bodies';
import { FACT_CHARTS } from '../../engine/solo/facts-charts';
import { SITUATION_CHARTS } from '../../engine/solo/situation-charts';
import { STORY_CHARTS } from '../../engine/solo/story-charts';
import { chartEdits, ownTables } from '../../storage/charts';
import { db, writing } from '../../storage/database';
import { overlay, saveRows } from '../../storage/library';
import type { RollTable } from '../../tables/table';
import { attempt, toast } from '../kit/notices';
import type { Ownership } from '../state/house-content';
import { liveSignal } from '../state/live';

const BUILT_IN = [...STORY_CHARTS, ...FACT_CHARTS, ...SITUATION_CHARTS, ...HIT_CHARTS];

const edits = liveSignal(() => chartEdits.list());
const own = liveSignal(() => ownTables.list());

/** The built-in tables with the player's edits, then the player's own. Undefined until read. */
export const allTables = computed(
  () => edits.value && own.value && [...overlay(BUILT_IN, edits.value), ...own.value],
);

export const builtInTable = (id: string): RollTable | undefined =>
  BUILT_IN.find((table) => table.id === id);

export function ownership(id: string): Ownership | undefined {
  if (!builtInTable(id)) return 'own';
  return edits.value?.some((edit) => edit.id === id) ? 'edited' : undefined;
}

const shelfOf = (id: string) => (builtInTable(id) ? chartEdits : ownTables);

/** Saves all or none. Under a built-in table's id, a table replaces it and is no longer House. */
export function saveTables(tables: readonly RollTable[]): Promise<unknown> {
  const rows = tables.map((table) => {
    const original = builtInTable(table.id);
    const credit = table.credit === original?.credit ? undefined : table.credit;
    const value = original ? { ...table, folder: original.folder, credit } : table;
    return { kind: shelfOf(table.id).kind, id: table.id, value };
  });
  return saveRows(rows);
}

/** Deletes the player's tables, or their edits of ours, and offers them back. */
export function removeTables(tables: readonly RollTable[], told: string): Promise<boolean> {
  return attempt(async () => {
    const keys = tables.map(({ id }): [string, string] => [shelfOf(id).kind, id]);
    await writing([db.library], () => db.library.bulkDelete(keys));
    toast(told, { label: 'Put back', run: () => void attempt(() => saveTables(tables)) });
  });
}
