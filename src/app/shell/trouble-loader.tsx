import { render } from 'preact';
import { lazy } from '../../ui/kit/lazy';

export const Trouble = lazy(() => import('./trouble'));
const LaunchTrouble = lazy(() => import('./trouble-at-launch'));

/** In place of the whole app, when its saved data can't be read. With no error, it may yet be. */
export function showTrouble(root: Element, error?: unknown): void {
  root.querySelector('[data-early]')?.remove();
  render(
    <main class="page">
      <h1 class="unseen">Kingless</h1>
      <LaunchTrouble error={error} />
    </main>,
    root,
  );
}
