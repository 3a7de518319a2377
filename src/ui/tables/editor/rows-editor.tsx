import { Plus } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { count } from '../../../engine/words';
import { dieLabel } from '../../../tables/die-values';
import type { NewTable } from '../../../tables/import/found';
import { spanLabel, tableProblems, type TableProblem } from '../../../tables/problems';
import type { Row } from '../../../tables/table';
import { complain, notice, toast } from '../../kit/notices';
import { closeSheet, openSheet } from '../../kit/sheets';
import './editor.css';
import { Pager } from './pager';
import { renumbered, rowAfter, withRow, withRowAt } from './row-edits';
import { RowSheet } from './row-sheet';

const ROWS_A_PAGE = 200;
const MOST_PROBLEMS = 5;
/** A longer text shows whole in its sheet. */
const MOST_SHOWN = 2000;

interface Props {
  /** What the drafts of its rows are kept under. */
  name: string;
  table: NewTable;
  onChange: (table: NewTable) => void;
  /** The table's other fields, between its problems and its rows. */
  children: ComponentChildren;
}

/** A table's problems and its rows, each a tap away from being fixed. */
export function RowsEditor({ name, table, onChange, children }: Props) {
  const { rows } = table;
  const textId = useId();
  const [wanted, setPage] = useState(0);
  const page = Math.min(wanted, Math.floor(Math.max(0, rows.length - 1) / ROWS_A_PAGE));
  const first = page * ROWS_A_PAGE;
  const problems = useMemo(
    () => (rows.length > 0 ? tableProblems(table) : []),
    [rows, table.die, table.fromZero],
  );
  const faulty = new Set(problems.map(({ row }) => row));

  function setRows(changed: Row[], shown?: Row): NewTable {
    const next = { ...table, rows: changed };
    // An offer to put rows back would now undo this change too.
    notice.value = undefined;
    if (shown) setPage(Math.floor(changed.indexOf(shown) / ROWS_A_PAGE));
    onChange(next);
    return next;
  }

  function setRowsWithWayBack(changed: Row[], told: string) {
    setRows(changed);
    toast(told, { label: 'Put back', run: () => setRows(rows) });
  }

  function add(to: NewTable, row: Row, at?: number) {
    const keep = (kept: Row) =>
      setRows(at === undefined ? withRow(to.rows, kept) : withRowAt(to.rows, at, kept), kept);
    function another(kept: Row) {
      const next = keep(kept);
      add(next, rowAfter(next, kept.high), next.rows.indexOf(kept) + 1);
    }
    openSheet(
      <RowSheet
        name={`${name}.new-row`}
        row={row}
        onDone={keep}
        next={{ label: 'Add another', run: another }}
      />,
    );
  }

  function edit(at: number) {
    const row = rows[at];
    if (!row) return;
    const keep = (kept: Row) => setRows(rows.with(at, kept), kept);
    const insert = (kept: Row) => add(keep(kept), rowAfter(table, kept.high), at + 1);
    const remove = () => {
      closeSheet();
      setRowsWithWayBack(rows.toSpliced(at, 1), `Deleted row ${spanLabel(row)}.`);
    };
    const next = { label: 'Insert below', run: insert };
    openSheet(
      <RowSheet
        name={`${name}.${spanLabel(row)}`}
        row={row}
        onDone={keep}
        onDelete={remove}
        next={next}
      />,
    );
  }

  function renumber() {
    const even = renumbered(table);
    const die = dieLabel(table);
    if (even) setRowsWithWayBack(even, `Shared the ${die} among ${count(rows.length, 'row')}.`);
    else complain(`A ${die} has too few rolls for ${count(rows.length, 'row')}.`);
  }

  function fix({ gap, row }: TableProblem) {
    if (!gap && row === undefined) return null;
    const run = () => (gap ? add(table, { ...gap, text: '' }) : edit(row ?? 0));
    return (
      <button class="text-button" onClick={run}>
        {gap ? `Add ${spanLabel(gap)}` : 'Fix'}
      </button>
    );
  }

  return (
    <>
      {problems.length > 0 && (
        <div class="table-problems" role="alert">
          {problems.slice(0, MOST_PROBLEMS).map((problem, index) => (
            <div key={index}>
              <p>{problem.text}</p> {fix(problem)}
            </div>
          ))}
          {problems.length > MOST_PROBLEMS && (
            <small>And {problems.length - MOST_PROBLEMS} more.</small>
          )}
        </div>
      )}
      {children}
      <Pager noun="rows" total={rows.length} size={ROWS_A_PAGE} page={page} onChange={setPage} />
      <div class="edit-rows">
        {rows.slice(first, first + ROWS_A_PAGE).map((row, index) => (
          <button
            key={index}
            class={faulty.has(first + index) ? 'faulty' : undefined}
            aria-label={`Edit row ${spanLabel(row)}`}
            aria-describedby={`${textId}-${index}`}
            onClick={() => edit(first + index)}
          >
            <b>{spanLabel(row)}</b>
            <span id={`${textId}-${index}`} data-row={`${row.low}-${row.high}`}>
              {row.text.length > MOST_SHOWN ? `${row.text.slice(0, MOST_SHOWN)}…` : row.text}
            </span>
          </button>
        ))}
      </div>
      <div class="side-by-side row-tools">
        <button class="button" disabled={rows.length === 0} onClick={renumber}>
          Renumber evenly
        </button>
        <button class="button" onClick={() => add(table, rowAfter(table))}>
          <Plus size={18} /> Add a row
        </button>
      </div>
    </>
  );
}
