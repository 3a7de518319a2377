import { findBrowser, QUIET_FLAGS } from '../../scripts/browser.js';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const LAUNCH = { executablePath: findBrowser(), args: QUIET_FLAGS };
