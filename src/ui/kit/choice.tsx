import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { capital } from '../../engine/words';

export interface Option<Value> {
  value: Value;
  label: ComponentChildren;
  /** What a screen reader says, where the label is terse. */
  name?: string;
}

interface Props<Value> {
  label: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
  /** One joined row (the default), pills that wrap, or a class of your own. */
  look?: 'segments' | 'chips' | (string & {});
}

/** One of several, as real radio buttons. */
export function Choice<Value>({ label, options, value, onChange, look }: Props<Value>) {
  const group = useId();
  return (
    <div class={look ?? 'segments'} role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value} class={look === 'chips' ? 'option chip' : 'option'}>
          <input
            type="radio"
            name={group}
            aria-label={option.name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}

/** Words as the options of a `Select` or a `Choice`. */
export const optionsOf = <Word extends string>(words: readonly Word[]) =>
  words.map((value) => ({ value, label: capital(value) }));
