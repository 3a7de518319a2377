import { capital } from '../../../../engine/words';
import { Select, Stepper } from '../../../../ui/kit/fields';
import type { Ranks } from '../../rules/levels';
import { LIMITS } from '../../rules/limits';
import './bestiary.css';

interface AddMenuProps<Value> {
  label: string;
  options: readonly { value: Value; label: string }[];
  onAdd: (value: Value) => void;
}

/** A list's heading, with the phone's own picker for adding to the list. */
export function AddMenu<Value>({ label, options, onAdd }: AddMenuProps<Value>) {
  return (
    <div class="add-menu">
      <Select<Value | undefined>
        label={label}
        options={[{ value: undefined, label: 'Add…' }, ...options]}
        value={undefined}
        onChange={(value) => value !== undefined && onAdd(value)}
      />
    </div>
  );
}

interface Props<Id extends string> {
  label: string;
  ids: readonly Id[];
  nameOf?: (id: Id) => string;
  hintOf?: (id: Id) => string;
  /** Ranks that can’t be lowered. */
  least?: Ranks<Id>;
  value: Ranks<Id>;
  onChange: (value: Ranks<Id>) => void;
}

/** A stepper for each verb or noun known. One lowered to 0 stays in view, under the thumb. */
export function RanksField<Id extends string>({
  label,
  ids,
  nameOf = capital,
  hintOf,
  least,
  value,
  onChange,
}: Props<Id>) {
  const set = (id: Id, rank: number) => onChange({ ...value, [id]: rank });
  const unknown = ids
    .filter((id) => !(id in value))
    .map((id) => ({ value: id, label: nameOf(id) }));
  return (
    <div class="panel stack" role="group" aria-label={label}>
      <AddMenu label={label} options={unknown} onAdd={(id) => set(id, 1)} />
      {ids
        .filter((id) => id in value)
        .map((id) => (
          <Stepper
            key={id}
            label={nameOf(id)}
            hint={hintOf?.(id)}
            min={least?.[id] ?? LIMITS.rank.min}
            max={LIMITS.rank.max}
            value={value[id] ?? 0}
            onChange={(rank) => set(id, rank)}
          />
        ))}
    </div>
  );
}
