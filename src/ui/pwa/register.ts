import { signal } from '@preact/signals';

/** A newer version is on the device, waiting for the player's tap. */
export const updateReady = signal(false);

/** The browser's offer to install the app, while it stands. */
export const installPrompt = signal<BeforeInstallPromptEvent | undefined>(undefined);

/** The app was installed from this window. */
export const justInstalled = signal(false);

/** Whether the app would open with no connection. */
export const offline = signal<'downloading' | 'ready' | 'failed' | 'unavailable'>('downloading');

let registration: ServiceWorkerRegistration | undefined;

// At once, because the offer can come while the campaign is still being read.
addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  installPrompt.value = event;
});
addEventListener('appinstalled', () => {
  installPrompt.value = undefined;
  justInstalled.value = true;
});

/** Makes the app work offline, and listens for updates. */
export function registerWorker(): void {
  void keepOffline();
  // An installed app can stay open for weeks, and browsers only look when a page loads.
  const lookAgain = async () => {
    if (document.hidden) return;
    await keepOffline();
    await registration?.update().catch(() => {});
  };
  addEventListener('online', () => void lookAgain());
  document.addEventListener('visibilitychange', () => void lookAgain());
}

/** One failed file drops a first registration, and only registering again brings it back. */
export async function keepOffline(): Promise<void> {
  if (offline.peek() === 'failed') offline.value = 'downloading';
  try {
    registration = await register('./sw.js');
    // A worker whose files were cleared never fetches them again, but one under a new address does.
    if (registration?.active && !registration.installing && !(await hasEveryFile())) {
      await register('./sw.js?again');
    }
    registration?.addEventListener('updatefound', followWorkers);
    followWorkers();
  } catch (error) {
    // A TypeError is a failed fetch. Anything else is the browser's refusal.
    offline.value = error instanceof TypeError ? 'failed' : 'unavailable';
  }
}

/** Plain HTTP and some private windows have no service worker. The app still plays online. */
const register = async (script: string) =>
  import.meta.env.DEV ? undefined : navigator.serviceWorker?.register(script);

/** The worker stores its files one by one, and this one last. */
const hasEveryFile = () => caches.match('manifest.webmanifest', { ignoreSearch: true });

function followWorkers(): void {
  if (!registration) return void (offline.value = 'unavailable');
  const { installing, waiting, active } = registration;
  const next = installing ?? waiting;
  next?.addEventListener('statechange', followWorkers);
  // The very first worker replaces nothing, so it is no update.
  if (active && next?.state === 'installed') updateReady.value = true;
  const coming = next && next.state !== 'redundant';
  hasEveryFile().then(
    (stored) => (offline.value = active && stored ? 'ready' : coming ? 'downloading' : 'failed'),
    () => (offline.value = 'unavailable'),
  );
}

/** Reloads this window into the new version. Other windows play on until their own tap. */
export function applyUpdate(): void {
  const reload = () => location.reload();
  import('./hand-over').then(({ handOver }) => handOver(registration)).then(reload, reload);
}
