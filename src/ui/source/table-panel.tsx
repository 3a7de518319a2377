import { PRINTED_TABLE, READINGS, type Reading } from '../../draw/printed-table';
import { stepCursor } from '../../engine/source-actions';
import { Choice } from '../kit/choice';
import { Stepper } from '../kit/fields';
import { act } from '../state/act';
import { campaign } from '../state/campaign';
import { changeOptions, options } from '../state/options';

const READING_NAMES: Record<Reading, string> = {
  blind: 'Point blind',
  rows: 'Along the rows',
  columns: 'Down the columns',
  self: 'Point yourself',
};

export function TablePanel() {
  const { cursor, lastRead } = campaign().state.sources.table;
  const { reading } = options();
  const last = lastRead ? `Last read: row ${lastRead[0]}, column ${lastRead[1]}` : 'Not read yet';

  return (
    <>
      <Choice
        label="How to read it"
        look="segments readings"
        options={READINGS.map((value) => ({ value, label: READING_NAMES[value] }))}
        value={reading}
        onChange={(chosen) => void changeOptions({ reading: chosen })}
      />
      <p class="muted">{last}</p>
      <div class="source-grid table-grid" role="img" aria-label={`The 12 by 12 table. ${last}`}>
        {PRINTED_TABLE.flatMap((values, row) =>
          values.map((value, column) => {
            const lit = lastRead?.[0] === row + 1 && lastRead[1] === column + 1;
            return (
              <span key={row * 12 + column} class={lit ? 'lit' : undefined}>
                {value || <s>0</s>}
              </span>
            );
          }),
        )}
      </div>
      <small>
        The table is uneven: 4 appears 8 times and 10 appears 16 times. Its 0 is a misprint, and is
        skipped.
      </small>
      {reading !== 'blind' &&
        (['row', 'column'] as const).map((axis, index) => (
          <Stepper
            key={axis}
            label={`Next ${axis}`}
            noun={axis}
            hint={cursor ? undefined : 'At random, unless you set it'}
            min={cursor ? 1 : 0}
            max={12}
            value={cursor?.[index] ?? 0}
            format={(value) => value || '?'}
            onChange={(_, by) => void act(stepCursor, { axis, by })}
          />
        ))}
    </>
  );
}
