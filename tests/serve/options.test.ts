import { expect, test } from 'vitest';
import { parseOptions } from '../../src/serve/options.js';

const command = 'npm start --';
const parse = (args: string[]) => parseOptions(args, command);

test('by default the app is served to this computer only', () => {
  expect(parse([])).toEqual({ command, port: 4173, host: false, help: false, version: false });
});

test('a port and the home network can be asked for', () => {
  expect(parse(['--port', '8080', '--host'])).toMatchObject({ port: 8080, host: true });
  expect(parse(['--port=0']).port).toBe(0);
});

test.each([
  ['--port abc', '"abc"'],
  ['--port 65536', '"65536"'],
  ['--port 80.5', '"80.5"'],
  ['--port=-1', '"-1"'],
  ['--port=', '""'],
  ['--port', '--port'],
  ['--prot 80', '--prot'],
  ['8080', '8080'],
])('%s is refused with its cause and the usage', (line, cause) => {
  expect(() => parse(line.split(' '))).toThrow(new RegExp(`${cause}[^]*Usage: npm start`));
});
