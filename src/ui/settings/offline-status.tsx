import { useEffect } from 'preact/hooks';
import { keepOffline, offline } from '../pwa/register';

export function OfflineStatus() {
  // What it says must hold at this moment, and not just at launch.
  useEffect(() => void keepOffline(), []);

  if (offline.value === 'failed') {
    return (
      <>
        <p role="alert">
          Kingless won’t open without a connection yet, because its download did not finish. It
          tries again when you reconnect or come back to it.
        </p>
        <button class="button" onClick={() => void keepOffline()}>
          Download again
        </button>
      </>
    );
  }
  const words = {
    ready: 'Ready offline: all of Kingless is on this device.',
    downloading: 'Downloading Kingless for offline play. Stay online until it is done.',
    unavailable: 'This browser won’t keep Kingless for offline play, so it needs a connection.',
  };
  return (
    <p aria-live="polite" class={offline.value === 'ready' ? 'good' : undefined}>
      {words[offline.value]}
    </p>
  );
}
