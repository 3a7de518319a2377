import { ChevronLeft } from 'lucide-preact';
import { dieLabel } from '../../../tables/die-values';
import type { NewTable } from '../../../tables/import/found';
import { TextField } from '../../kit/fields';
import { hrefTo } from '../../state/route';

/** The screen's title, and the way back to a table or to the list. */
export function BackBar({ title, id }: { title: string; id?: string }) {
  return (
    <div class="table-bar">
      <a
        class="icon-button"
        href={id ? hrefTo('tables', 'view', id) : '#/tables'}
        aria-label="Back"
      >
        <ChevronLeft />
      </a>
      <h2>{title}</h2>
    </div>
  );
}

interface Props {
  table: NewTable;
  /** The rules draw on a built-in chart, so its die can't change. */
  builtIn: boolean;
  onChange: (table: NewTable) => void;
}

export function NameAndDie({ table, builtIn, onChange }: Props) {
  const { fromZero } = table;
  return (
    <>
      <TextField
        label="Name"
        placeholder="Untitled table"
        value={table.name}
        onChange={(name) => onChange({ ...table, name })}
      />
      {builtIn ? (
        <small>This chart is always drawn with a {dieLabel(table)}.</small>
      ) : (
        <div class="die-field">
          <TextField
            label="Die"
            placeholder="d20, 2d6, d66"
            value={table.die}
            onChange={(die) => onChange({ ...table, die })}
          />
          <button
            class="chip"
            aria-pressed={!!fromZero}
            onClick={() => onChange({ ...table, fromZero: fromZero ? undefined : true })}
          >
            From 0
          </button>
        </div>
      )}
    </>
  );
}

export function FolderField(props: { value: string; onChange: (folder: string) => void }) {
  return <TextField label="Folder" placeholder="None, or Sea / Storms" {...props} />;
}
