import { effect, signal, type Signal } from '@preact/signals';

/** A choice or a draft that outlives a reload. It is this device's alone, and is not backed up. */
export function remembered<T>(name: string, initial: T): Signal<T> {
  const key = `kingless.${name}`;
  const value = signal(initial);
  let saved = JSON.stringify(initial);
  try {
    saved = localStorage.getItem(key) ?? saved;
    value.value = JSON.parse(saved) as T;
  } catch {
    // Storage is blocked or garbled: the choice lasts for this visit.
  }
  effect(() => {
    const text = JSON.stringify(value.value);
    try {
      if (text !== saved) localStorage.setItem(key, (saved = text));
    } catch {
      // As above.
    }
  });
  return value;
}
