/** False in older browsers, and over plain HTTP. */
export const canKeepAwake = 'wakeLock' in navigator;

let wanted = false;
let lock: Promise<WakeLockSentinel | undefined> | undefined;

/** Stops the screen from dimming while the app is in view, or lets it dim again. */
export function keepAwake(on: boolean): void {
  if (!canKeepAwake || on === wanted) return;
  wanted = on;
  // The browser drops the lock whenever the page is hidden.
  document.addEventListener('visibilitychange', renewLock);
  renewLock();
}

function renewLock(): void {
  lock?.then((held) => held?.release()).catch(() => {});
  // A phone that is saving its battery may refuse.
  lock =
    wanted && !document.hidden
      ? navigator.wakeLock.request('screen').catch(() => undefined)
      : undefined;
}
