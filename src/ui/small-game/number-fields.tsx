import { Stepper } from '../kit/fields';
import type { Editing } from './small-game';

interface NumberField<Key> {
  key: Key;
  label?: string;
  hint?: string;
  min?: number;
  max?: number;
  step?: number;
}

type NumberKeys<Value> = {
  [Key in keyof Value]: Value[Key] extends number ? Key : never;
}[keyof Value];

interface Props<Value> extends Editing<Value> {
  fields: readonly NumberField<NumberKeys<Value> & string>[];
}

/** A stepper for each of some numbers of an object. */
export function NumberFields<Value extends object>({ value, onChange, fields }: Props<Value>) {
  return (
    <>
      {fields.map(({ key, label = key, max = 999, ...rest }) => (
        <Stepper
          key={key}
          {...rest}
          label={label}
          // Play may have taken it past what can be set here.
          max={Math.max(max, Number(value[key]))}
          value={Number(value[key])}
          onChange={(number) => onChange({ ...value, [key]: number })}
        />
      ))}
    </>
  );
}
