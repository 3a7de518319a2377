import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { attempt } from '../app/notices';

/** A component whose code loads when it is first shown. Until then it shows nothing. */
export function lazy<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  const loaded = signal<ComponentType<Props> | undefined>(undefined);
  let loading: Promise<boolean> | undefined;

  async function preload(): Promise<boolean> {
    loading ??= attempt(
      async () => (loaded.value = (await load()).default),
      'This part could not be loaded. Go online and reload.',
    );
    const worked = await loading;
    if (!worked) loading = undefined;
    return worked;
  }

  function Lazy(props: Props): JSX.Element | null {
    const Loaded = loaded.value;
    if (!Loaded) void preload();
    return Loaded ? <Loaded {...props} /> : null;
  }

  return Object.assign(Lazy, { preload });
}
