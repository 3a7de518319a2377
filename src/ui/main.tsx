import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';
import { render } from 'preact';
import { launch } from './app/campaign';
import { keepSafe } from './app/safekeeping';
import { NOT_LOADED } from './components/lazy';
import { registerWorker } from './pwa/register';
import { App } from './shell/app';
import { followDevice } from './shell/device';
import { listenForKeys } from './shell/keys';
import { showTrouble } from './shell/trouble-loader';

const root = document.getElementById('app') ?? document.body;

/** Fetching the whole app for offline use would slow a first tap that comes at once. */
const FIRST_TAP_MS = 700;

/** Storage that has been silent for this long may never answer. */
const PATIENCE_MS = 5000;

const removeSplash = () => document.getElementById('splash')?.remove();

// Each browser has its own jargon for code that it could not fetch.
addEventListener('vite:preloadError', ({ payload }) => (payload.message = NOT_LOADED));

followDevice();
const waiting = setTimeout(() => {
  showTrouble(root);
  removeSplash();
}, PATIENCE_MS);
void launch()
  .then(() => {
    render(<App />, root);
    listenForKeys();
    keepSafe();
  })
  .catch((error: unknown) => showTrouble(root, error))
  .finally(() => {
    clearTimeout(waiting);
    removeSplash();
    setTimeout(registerWorker, FIRST_TAP_MS);
  });
