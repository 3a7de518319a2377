import { count } from '../../rules/words';
import type { RollTable } from '../../tables/table';
import { closeSheet } from '../app/sheets';
import { Chart } from '../components/help';
import { Sheet } from '../components/sheet';
import { removeTables } from './all-tables';
import { exportMarkdown } from './table-actions';

export function FolderSheet({ name, tables }: { name: string; tables: RollTable[] }) {
  const all = count(tables.length, 'table');
  function remove() {
    closeSheet();
    void removeTables(tables, `Deleted ${all}.`);
  }
  return (
    <Sheet title={name}>
      <button class="button" onClick={() => void exportMarkdown(name, tables)}>
        Export {all} as Markdown
      </button>
      <button class="button bad" onClick={remove}>
        Delete {all}
      </button>
    </Sheet>
  );
}

export function TablesHelp() {
  return (
    <Sheet title="Tables">
      <p>
        Tap a table to draw on it with the current source. Bring in your own by pasting from a book,
        a spreadsheet or a note, or from a Foundry or Datasworn file. Any of ours can be edited or
        replaced, and restored.
      </p>
      <Chart
        caption="Inside a row"
        rows={[
          ['2d6 wolves', 'The dice are drawn, and the number takes their place.'],
          ['[[Weather]]', 'That table is drawn on too. Write [[Sea/Weather]] to name its folder.'],
        ]}
      />
    </Sheet>
  );
}
