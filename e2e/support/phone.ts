import { findBrowser, QUIET_FLAGS } from '../../scripts/browser.js';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const UNWANTED_FEATURES = [
  // Chromium starts these for every window. Short tests take half as long again with them.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // Chromium heeds only its last such list, so Playwright's own is repeated here.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'LensOverlay',
  'MediaRouter',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'TcpPortRandomizationWin',
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
  'AimEnabled',
  'PreconnectToSearch',
];

export const LAUNCH = {
  executablePath: findBrowser(),
  args: [...QUIET_FLAGS, '--disable-gpu', `--disable-features=${UNWANTED_FEATURES.join()}`],
};
