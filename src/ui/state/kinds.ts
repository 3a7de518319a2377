import { signal } from '@preact/signals';
import type { Result } from '../../engine/entry';
import { NOT_LOADED } from '../kit/lazy';
import { complain } from '../kit/notices';
import type { Kind, Kinds, Offer } from '../kit/result/kind';
import { currentGame } from './games';

let atLaunch: Kinds = {};
let loadRest: () => Promise<{ default: Kinds }>;

/** The app hands over the kinds that its first screen shows, and a way to load the rest. */
export function handKinds(first: Kinds, rest: typeof loadRest): void {
  atLaunch = first;
  loadRest = rest;
}

/** The rest, by game. */
const loaded = signal<Record<string, Kinds>>({});
const loading: Record<string, Promise<void>> = {};

/** A game's row for a shared kind replaces it. */
export function loadKinds(): Promise<void> {
  const game = currentGame();
  return (loading[game.id] ??= Promise.all([loadRest(), game.kinds?.()])
    .then(
      ([shared, own]) => ({ ...shared.default, ...own?.default }),
      () => complain(NOT_LOADED),
    )
    .then((kinds) => {
      loaded.value = { ...loaded.peek(), [game.id]: { ...kinds } };
    }));
}

/** The open campaign's table, undefined until it has loaded. A component that calls this follows it. */
export function allKinds(): Kinds | undefined {
  void loadKinds();
  return loaded.value[currentGame().id];
}

/** A result's row, undefined while it loads. The first screen's never wait. */
export function kindOf({ kind }: Result): Kind | undefined {
  if (atLaunch[kind]) return atLaunch[kind] as Kind;
  const kinds = allKinds();
  return kinds && { ...kinds['*'], ...(kinds[kind] as Kind) };
}

export const offersOf = (result: Result): Offer[] =>
  kindOf(result)
    ?.offers?.(result)
    .filter((offer) => !!offer) ?? [];
