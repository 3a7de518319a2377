import { isIos, isStandalone } from '../kit/platform';
import { installPrompt, justInstalled, offline } from './register';

function install(offer: BeforeInstallPromptEvent) {
  // An offer can be taken up only once. If it fails, the browser's menu is shown as the way.
  installPrompt.value = undefined;
  offer.prompt().catch(() => {});
}

/** The way to install the app in this browser, or why there is none. */
export function Install() {
  if (!isSecureContext) {
    return (
      <p>
        Kingless can’t be installed from this address, because browsers allow installing and offline
        play only over HTTPS. You can still play here, and your campaigns are saved.
      </p>
    );
  }
  if (justInstalled.value || isStandalone()) {
    const but = offline.value === 'ready' ? '' : ', but it won’t open offline yet';
    return <p role="status">Kingless is installed on this device{but}.</p>;
  }
  const offer = installPrompt.value;
  if (offer) {
    return (
      <>
        <p>Put Kingless on your home screen. It opens like any app, with or without a signal.</p>
        <button type="button" class="button primary" onClick={() => install(offer)}>
          Install Kingless
        </button>
      </>
    );
  }
  if (isIos()) return <IosSteps />;
  return (
    <p>
      To install Kingless, open your browser’s menu and choose “Install app” or “Add to Home
      screen”. If neither is there, it is already installed or this browser can’t install apps.
    </p>
  );
}

function IosSteps() {
  return (
    <>
      <p>To put Kingless on your home screen:</p>
      <ol>
        <li>In Safari, tap Share. It may be under the “…” button.</li>
        <li>Choose “Add to Home Screen”, then “Add”.</li>
        <li>Open Kingless from its new icon, while you are online.</li>
      </ol>
      <p>
        <strong>Install before you play.</strong> The installed app can’t see what you saved in
        Safari, and Safari clears a site’s storage after seven days without a visit.
      </p>
    </>
  );
}
