import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';
import { render } from 'preact';
import { launch } from './app/campaign';
import { keepSafe } from './app/safekeeping';
import { registerWorker } from './pwa/register';
import { App } from './shell/app';
import { followDevice } from './shell/device';
import { listenForKeys } from './shell/keys';
import { showTrouble } from './shell/trouble-loader';

const root = document.getElementById('app') ?? document.body;

/** Fetching the whole app for offline use would slow a first tap that comes at once. */
const FIRST_TAP_MS = 700;

followDevice();
void launch()
  .then(() => {
    render(<App />, root);
    listenForKeys();
    keepSafe();
  })
  .catch((error: unknown) => showTrouble(root, error))
  .finally(() => {
    document.getElementById('splash')?.remove();
    setTimeout(registerWorker, FIRST_TAP_MS);
  });
