import { render } from 'preact';
import { lazy } from '../components/lazy';

export const Trouble = lazy(() => import('./trouble'));

/** In place of the whole app, when its saved data can't be read. */
export function showTrouble(root: Element, error: unknown): void {
  render(
    <main class="page">
      <h1 class="unseen">Kingless</h1>
      <Trouble what="Kingless could not open its saved data." error={error} />
    </main>,
    root,
  );
}
