import { signal } from '@preact/signals';

/** A newer version is on the device, waiting for the player's tap. */
export const updateReady = signal(false);

/** The browser's offer to install the app, while it stands. */
export const installPrompt = signal<BeforeInstallPromptEvent | undefined>(undefined);

/** The app was installed from this window. */
export const justInstalled = signal(false);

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
  // Plain HTTP and some private windows have no service worker. The app still plays online.
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  navigator.serviceWorker.register('./sw.js').then(watchForUpdates, () => {});
}

function watchForUpdates(found: ServiceWorkerRegistration | undefined): void {
  if (!found) return;
  registration = found;
  const watchInstalling = () => {
    // The very first worker replaces nothing, so it is no update.
    if (!found.active) return;
    const worker = found.installing;
    worker?.addEventListener('statechange', () => {
      if (worker.state === 'installed') updateReady.value = true;
    });
  };
  if (found.waiting && found.active) updateReady.value = true;
  watchInstalling();
  found.addEventListener('updatefound', watchInstalling);
  // An installed app can stay open for weeks, and browsers only look when a page loads.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) found.update().catch(() => {});
  });
}

/** Reloads this window into the new version. Other windows play on until their own tap. */
export function applyUpdate(): void {
  const reload = () => location.reload();
  import('./hand-over').then(({ handOver }) => handOver(registration)).then(reload, reload);
}
