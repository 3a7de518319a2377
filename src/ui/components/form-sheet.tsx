import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { Sheet } from './sheet';

interface Props {
  title: string;
  action: { label: string; run: () => Promise<unknown> };
  children: ComponentChildren;
}

/** A sheet of fields with one button, which a double tap presses once. */
export function FormSheet({ title, action, children }: Props) {
  const busy = useRef(false);
  async function run() {
    if (busy.current) return;
    busy.current = true;
    await action.run();
    busy.current = false;
  }
  return (
    <Sheet
      title={title}
      footer={
        <button class="button primary" onClick={() => void run()}>
          {action.label}
        </button>
      }
    >
      <div class="form-fields stack">{children}</div>
    </Sheet>
  );
}

/** Gives the `value` and `onChange` of one field of a draft. */
export const fieldsOf =
  <Draft,>(draft: Draft, setDraft: (draft: Draft) => void) =>
  <Key extends keyof Draft>(key: Key) => ({
    value: draft[key],
    onChange: (value: Draft[Key]) => setDraft({ ...draft, [key]: value }),
  });

/** The same for a field that a signal holds. */
export const bound = <Value,>(held: Signal<Value>) => ({
  value: held.value,
  onChange: (value: Value) => void (held.value = value),
});
