import { renderANSI } from 'uqr';
import { expect, test } from 'vitest';
import { networkAddresses, welcome } from '../../src/serve/welcome.js';

test("the home router's address comes first, and loopback not at all", () => {
  const addresses = networkAddresses({
    lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
    bridge: [{ address: '172.17.0.1', family: 'IPv4', internal: false }],
    wifi: [
      { address: 'fe80::1', family: 'IPv6', internal: false },
      { address: '192.168.1.7', family: 'IPv4', internal: false },
    ],
  });
  expect(addresses).toEqual(['192.168.1.7', '172.17.0.1']);
});

test('on the home network it gives the address, its QR code and the HTTPS note', () => {
  const text = welcome('npm start --', 4173, ['192.168.1.7']);
  expect(text).toContain('http://localhost:4173/');
  expect(text).toContain('http://192.168.1.7:4173/');
  expect(text).toContain(renderANSI('http://192.168.1.7:4173/', { border: 2 }));
  expect(text).toContain('need HTTPS');
});

test('it says when there is no network, and how to share when not asked to', () => {
  expect(welcome('npm start --', 4173, [])).toContain('on no network');
  expect(welcome('npm start --', 4173)).toContain('npm start -- --host');
});
