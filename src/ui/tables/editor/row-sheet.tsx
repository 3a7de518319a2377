import { useState } from 'preact/hooks';
import { unstorable } from '../../../tables/problems';
import type { Row } from '../../../tables/table';
import { DraftNotice } from '../../kit/draft-notice';
import { TextField } from '../../kit/fields';
import { Sheet } from '../../kit/sheet';
import { closeSheet } from '../../kit/sheets';
import { useDraft } from '../../state/drafts';

interface Props {
  /** What its draft is kept under. */
  name: string;
  row: Row;
  onDone: (row: Row) => void;
  /** Keeps this row, and goes on to a new one. */
  next: { label: string; run: (row: Row) => void };
  /** Absent while the row is new. */
  onDelete?: () => void;
}

const WHOLE = /^-?\d{1,15}$/;

export function RowSheet({ name, row, onDone, next, onDelete }: Props) {
  const draft = useDraft(name, {
    from: String(row.low),
    to: row.high === row.low ? '' : String(row.high),
    text: row.text,
  });
  const { from, to, text } = draft.value;
  const [problem, setProblem] = useState('');

  function keep(then: (row: Row) => void) {
    const last = to || from;
    if (!WHOLE.test(from) || !WHOLE.test(last)) return setProblem('A roll is a whole number.');
    if (+from > +last) return setProblem(`${from}–${last} runs backwards.`);
    const kept = { low: +from, high: +last, text: text.trim() };
    const fault = unstorable(kept, 0);
    if (fault) return setProblem(fault);
    if (!kept.text) return setProblem('The row needs some text.');
    draft.discard();
    closeSheet();
    then(kept);
  }

  function change(changes: Partial<typeof draft.value>) {
    setProblem('');
    draft.set(changes);
  }

  function remove() {
    draft.discard();
    onDelete?.();
  }

  const roll = (label: string, key: 'from' | 'to') => (
    <label class="text-field">
      <span class="caption-of">{label}</span>
      <input
        class="input"
        type="number"
        value={draft.value[key]}
        placeholder={from}
        onInput={(event) => change({ [key]: event.currentTarget.value })}
      />
    </label>
  );

  return (
    <Sheet
      title={onDelete ? 'Edit row' : 'New row'}
      footer={
        <>
          {problem && (
            <p role="alert" class="bad">
              {problem}
            </p>
          )}
          <div class="side-by-side">
            {onDelete && (
              <button class="button bad" onClick={remove}>
                Delete
              </button>
            )}
            <button class="button" onClick={() => keep(next.run)}>
              {next.label}
            </button>
            <button class="button primary" onClick={() => keep(onDone)}>
              Done
            </button>
          </div>
        </>
      }
    >
      <DraftNotice draft={draft} />
      <div class="side-by-side">
        {roll('From', 'from')}
        {roll('Up to', 'to')}
      </div>
      <TextField
        label="Text"
        hint="It may hold dice, as in 2d6 wolves, and a table, as in [[Weather]]."
        rows={3}
        autofocus={!onDelete}
        value={text}
        onChange={(typed) => change({ text: typed })}
      />
    </Sheet>
  );
}
