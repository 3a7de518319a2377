import { drawFromTable } from '../../engine/solo/draw-table';
import { PARTICIPANTS, withSlots } from '../../engine/solo/story-charts';
import type { RollTable } from '../../tables/table';
import { download, fileName } from '../kit/download';
import { attempt } from '../kit/notices';
import { act } from '../state/act';
import { options } from '../state/options';
import { changeSettings, settings, toggled } from '../state/settings';
import { allTables } from './all-tables';

export function drawOn(id: string) {
  const tables = (allTables.peek() ?? []).map((table) =>
    table.id === PARTICIPANTS.id ? withSlots(table, options().participants) : table,
  );
  return act(drawFromTable, { id, tables });
}

export const isFavourite = (id: string): boolean => settings.value.favouriteTables.includes(id);

export const toggleFavourite = (id: string) =>
  changeSettings({ favouriteTables: toggled(settings.peek().favouriteTables, id) });

function handOver(name: string, extension: 'csv' | 'md', write: (writers: Writers) => string) {
  return attempt(async () => {
    const text = write(await import('../../export/tables'));
    const type = extension === 'csv' ? 'text/csv' : 'text/markdown';
    const file = new File([text], fileName(name, extension), { type });
    download(file);
  }, 'Nothing was exported.');
}

type Writers = typeof import('../../export/tables');

export const exportCsv = (table: RollTable) =>
  handOver(table.name, 'csv', ({ tableToCsv }) => tableToCsv(table));

export const exportMarkdown = (name: string, tables: RollTable[]) =>
  handOver(name, 'md', ({ tablesToMarkdown }) => tablesToMarkdown(tables));
