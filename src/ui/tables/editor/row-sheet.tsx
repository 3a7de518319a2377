import { useState } from 'preact/hooks';
import type { Row } from '../../../tables/table';
import { closeSheet } from '../../app/sheets';
import { TextField } from '../../components/fields';
import { Sheet } from '../../components/sheet';

interface Props {
  row: Row;
  onDone: (row: Row) => void;
  /** Keeps this row, and goes on to a new one. */
  next: { label: string; run: (row: Row) => void };
  /** Absent while the row is new. */
  onDelete?: () => void;
}

const WHOLE = /^-?\d{1,9}$/;

export function RowSheet({ row, onDone, next, onDelete }: Props) {
  const [from, setFrom] = useState(String(row.low));
  const [to, setTo] = useState(row.high === row.low ? '' : String(row.high));
  const [text, setText] = useState(row.text);
  const [problem, setProblem] = useState('');

  function keep(then: (row: Row) => void) {
    const last = to || from;
    if (!WHOLE.test(from) || !WHOLE.test(last)) return setProblem('A roll is a whole number.');
    if (+from > +last) return setProblem(`${from}–${last} runs backwards.`);
    if (!text.trim()) return setProblem('The row needs some text.');
    closeSheet();
    then({ low: +from, high: +last, text: text.trim() });
  }

  const roll = (label: string, value: string, onChange: (value: string) => void) => (
    <label class="text-field">
      <span class="caption-of">{label}</span>
      <input
        class="input"
        type="number"
        value={value}
        placeholder={from}
        onInput={(event) => onChange(event.currentTarget.value)}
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
              <button class="button bad" onClick={onDelete}>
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
      <div class="side-by-side">
        {roll('From', from, setFrom)}
        {roll('Up to', to, setTo)}
      </div>
      <TextField
        label="Text"
        hint="It may hold dice, as in 2d6 wolves, and a table, as in [[Weather]]."
        rows={3}
        autofocus={!onDelete}
        value={text}
        onChange={setText}
      />
    </Sheet>
  );
}
