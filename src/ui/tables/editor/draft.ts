import { computed, signal } from '@preact/signals';
import { remembered } from '../../app/remembered';

const MOST_REMEMBERED = 100_000;

type ById<T> = Partial<Record<string, T>>;

/** Unsaved work, by id. All of it outlasts leaving the screen, and what is small a reload too. */
export function drafts<T>(name: string) {
  const small = remembered<ById<T>>(name, {});
  const large = signal<ById<T>>({});
  const all = computed(
    () => new Map([...Object.entries(small.value), ...Object.entries(large.value)]),
  );
  return {
    get: (id: string): T | undefined => all.value.get(id),
    set(id: string, draft: T | undefined): void {
      const fits = JSON.stringify(draft ?? '').length <= MOST_REMEMBERED;
      const home = fits ? small : large;
      for (const shelf of [home, fits ? large : small]) {
        const { [id]: _, ...others } = shelf.peek();
        shelf.value = shelf === home && draft !== undefined ? { ...others, [id]: draft } : others;
      }
    },
  };
}
