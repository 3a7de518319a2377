import { once } from 'node:events';
import { listen } from '../../src/serve/app-server.js';
import { ensureProgram, PROGRAMS } from './programs.js';
import { until } from './until.js';
import { openWorkspace } from './workspace.js';

/** WebDriver's key for an element's id. */
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

async function freePort() {
  const { server, port } = await listen(() => {}, { port: 0, host: '127.0.0.1' });
  await once(server.close(), 'close');
  return port;
}

/**
 * Sends one WebDriver command.
 * @param {string} url
 * @param {object} [body]
 */
async function send(url, body, method = body ? 'POST' : 'GET') {
  const signal = AbortSignal.timeout(90_000);
  const response = await fetch(url, { method, body: JSON.stringify(body), signal });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
  return value;
}

/**
 * Starts the driver on a screen of its own, and gives its address.
 * @param {ReturnType<typeof openWorkspace>} workspace
 */
async function startDriver({ start }) {
  const [webkit, xvfb] = [ensureProgram(PROGRAMS.webkit), ensureProgram(PROGRAMS.xvfb)];
  const screen = start(xvfb, ['-displayfd', '1', '-nolisten', 'tcp']);
  const [display] = await Promise.race([once(screen.output, 'data'), screen.died]);
  const port = await freePort();
  const driver = start(webkit, [`--port=${port}`, '--host=127.0.0.1'], {
    DISPLAY: `:${String(display).trim()}`,
    NO_AT_BRIDGE: '1',
    GSETTINGS_BACKEND: 'memory',
  });
  const address = `http://127.0.0.1:${port}`;
  await Promise.race([until('WebKitWebDriver', () => send(`${address}/status`)), driver.died]);
  return address;
}

/**
 * WebKitGTK's MiniBrowser, which has no updates or telemetry to turn off.
 * @param {{ width: number, height: number }} screen
 * @returns {Promise<import('./engines.js').Browser>}
 */
export async function openWebKit(screen) {
  const workspace = openWorkspace();
  try {
    const driver = await startDriver(workspace);
    const { sessionId, capabilities } = await send(`${driver}/session`, {
      capabilities: { alwaysMatch: { proxy: { proxyType: 'direct' } } },
    });
    const session = `${driver}/session/${sessionId}`;
    await send(`${session}/window/rect`, screen);
    return {
      version: `${capabilities.browserName}/${capabilities.browserVersion}`,
      visit: (url) => send(`${session}/url`, { url }),
      reload: () => send(`${session}/refresh`, {}),
      evaluate: (code) => send(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
      async click(xpath) {
        const found = await send(`${session}/element`, { using: 'xpath', value: xpath });
        await send(`${session}/element/${found[ELEMENT]}/click`, {});
      },
      screenshot: async () => Buffer.from(await send(`${session}/screenshot`), 'base64'),
      close: () => send(session, undefined, 'DELETE').then(workspace.close, workspace.close),
    };
  } catch (error) {
    workspace.close();
    throw error;
  }
}
