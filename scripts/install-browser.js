import { findBrowser, findOnPath } from './browser.js';
import { run, runTool } from './run.js';

const DOWNLOAD_LIMIT_MS = 5 * 60_000;

const ADVICE = `The browser tests need Chromium or Chrome, and none could be found or installed.
Do one of these, then run "npm test" again:
  - download Playwright's:        npx playwright install --with-deps chromium
  - on Debian, install its own:   sudo apt-get install chromium
  - name one you already have:    KINGLESS_BROWSER=/path/to/chrome npm test`;

function downloadFromPlaywright() {
  console.log('No browser found. Downloading Chromium…');
  runTool('@playwright/test', ['playwright', 'install', '--no-shell', 'chromium'], {
    timeout: DOWNLOAD_LIMIT_MS,
  });
}

/** Only as root: a test run should never ask for a password or raise its own rights. */
export function installFromDebian(name = 'chromium') {
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) return;
  console.log(`Installing Debian's ${name}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name], { env });
}

/**
 * The path of a browser, trying each way to install one until there is one.
 * @param {() => string | undefined} find
 * @param {(() => void)[]} installers
 */
export function ensureBrowser(
  find = findBrowser,
  installers = [downloadFromPlaywright, installFromDebian],
) {
  let browser = find();
  for (const install of installers) {
    if (browser) break;
    install();
    browser = find();
  }
  if (!browser) throw new Error(ADVICE);
  return browser;
}
