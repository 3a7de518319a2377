import { renderANSI } from 'uqr';

const HTTPS_NOTE = `A phone can play at this address, but installing and offline use need HTTPS.
For that, put the built folder on any static HTTPS host: see docs/guide/install.md.`;

/**
 * This computer's addresses on its networks. Home routers hand out 192.168.x.x, so those lead.
 * @param {NodeJS.Dict<{ address: string, family: string, internal: boolean }[]>} interfaces
 */
export function networkAddresses(interfaces) {
  /** @param {string} address */
  const rank = (address) => (address.startsWith('192.168.') ? 0 : 1);
  return Object.values(interfaces)
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .toSorted((a, b) => rank(a) - rank(b));
}

/**
 * What the terminal says once the app is being served.
 * @param {string} command
 * @param {number} port
 * @param {string[]} [addresses] Given when it is also served to the home network.
 */
export function welcome(command, port, addresses) {
  return [
    `\nKingless is at http://localhost:${port}/`,
    addresses ? forPhones(port, addresses) : `To open it on a phone: ${command} --host`,
    'Press Ctrl+C to stop.',
  ].join('\n\n');
}

/**
 * @param {number} port
 * @param {string[]} addresses
 */
function forPhones(port, addresses) {
  const urls = addresses.map((address) => `http://${address}:${port}/`);
  const [likeliest] = urls;
  const where = likeliest
    ? `On your home network: ${urls.join(' or ')}\n\n${renderANSI(likeliest, { border: 2 })}`
    : 'This computer is on no network, so a phone cannot reach it yet.';
  return `${where}\n\n${HTTPS_NOTE}`;
}
