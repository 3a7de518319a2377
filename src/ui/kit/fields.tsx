import { Minus, Plus } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { numeral } from '../../engine/words';
import './fields.css';
import { TooLong } from './too-long';

interface Field<Value> {
  label: string;
  /** A line under the label. */
  hint?: string;
  value: Value;
  onChange: (value: Value) => void;
}

function Caption({ label, hint }: { label: string; hint?: string }) {
  return (
    <span class="caption-of">
      {label}
      {hint && <small>{hint}</small>}
    </span>
  );
}

export function Toggle({ label, hint, value, onChange }: Field<boolean>) {
  return (
    <label class="row toggle">
      <Caption label={label} hint={hint} />
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span class="toggle-track" />
    </label>
  );
}

interface StepperProps extends Omit<Field<number>, 'onChange'> {
  /** `by` is the step taken, for a change that must not depend on a value still being saved. */
  onChange: (value: number, by: number) => void;
  /** What the buttons raise and lower, if not the label: "level". */
  noun?: string;
  min?: number;
  max?: number;
  step?: number;
  format?: (value: number) => ComponentChildren;
}

export function Stepper(props: StepperProps) {
  const { label, value, min = 0, max = Infinity, step = 1, format = numeral } = props;
  const noun = props.noun ?? label;
  // aria-disabled, because a disabled button drops the keyboard's focus at the end of its range.
  const button = (name: string, by: number, icon: ComponentChildren) => {
    const next = Math.min(max, Math.max(min, value + by));
    const stuck = (next - value) * by <= 0;
    return (
      <button
        type="button"
        class="icon-button outlined"
        aria-label={`${name} ${noun}`}
        aria-disabled={stuck}
        data-repeats
        onClick={() => stuck || props.onChange(next, next - value)}
      >
        {icon}
      </button>
    );
  };
  return (
    <div class="row">
      <Caption label={label} hint={props.hint} />
      <span class="stepper">
        {button('Lower', -step, <Minus size={18} />)}
        <output>{format(value)}</output>
        {button('Raise', step, <Plus size={18} />)}
      </span>
    </div>
  );
}

interface SelectProps<Value> extends Field<Value> {
  options: readonly { value: Value; label: string }[];
}

/** One of many, in the phone's own picker. */
export function Select<Value>({ label, hint, value, options, onChange }: SelectProps<Value>) {
  return (
    <label class="row">
      <Caption label={label} hint={hint} />
      <select
        class="select"
        aria-label={label}
        value={options.findIndex((option) => option.value === value)}
        onChange={(event) => {
          const option = options[event.currentTarget.selectedIndex];
          if (option) onChange(option.value);
        }}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

interface TextProps extends Field<string> {
  placeholder?: string;
  /** More than one makes it a text area. */
  rows?: number;
  /** Longer text is kept and flagged, and a draft refuses to be saved with it. */
  maxLength?: number;
  autofocus?: boolean;
}

const MOST_LINE_LENGTH = 200;

export function TextField({ label, hint, onChange, rows = 1, maxLength, ...rest }: TextProps) {
  const most = maxLength ?? (rows > 1 ? Infinity : MOST_LINE_LENGTH);
  const onInput = (event: { currentTarget: { value: string } }) =>
    onChange(event.currentTarget.value);
  return (
    <div class="text-field">
      <label>
        <Caption label={label} hint={hint} />
        {rows > 1 ? (
          <textarea class="input" rows={rows} onInput={onInput} {...rest} />
        ) : (
          <input class="input" autocomplete="off" onInput={onInput} {...rest} />
        )}
      </label>
      <TooLong text={rest.value} most={most} />
    </div>
  );
}
