import { unfenced } from '../../file-text';
import type { Imported, Progress } from '../found';
import { isDatasworn, readDatasworn } from './datasworn';
import { isFoundry, readFoundry } from './foundry';

/** A list may well begin with `[[Weather]]` or `{name}`, but not with an object's first key. */
const STARTS_AS_JSON = /^[\s[]*\{\s*(?:["'}]|\w+\s*:|$)/;

function parse(text: string): { data: unknown } | { cause: string } {
  try {
    return { data: JSON.parse(text) };
  } catch (error) {
    return { cause: error instanceof Error ? error.message : 'it can’t be read' };
  }
}

/** Undefined if the text is not JSON at all. */
export function readJson(file: string, onProgress?: Progress): Imported | undefined {
  const text = unfenced(file).replace(/^(?:\s*\/\/.*\n){1,20}/, '');
  if (!STARTS_AS_JSON.test(text)) return undefined;
  const whole = parse(text.trim());
  // Foundry's older compendiums hold a table on each line.
  const parsed =
    'data' in whole ? whole : parse(`[${text.trim().replaceAll(/\}\r?\n+\{/g, '},{')}]`);
  if ('cause' in parsed) {
    const { cause } = 'cause' in whole ? whole : parsed;
    return {
      problem: `This JSON is broken or cut short (${cause}). Export or copy it again, whole.`,
    };
  }
  const { data } = parsed;
  if (isDatasworn(data)) return readDatasworn(data, onProgress);
  const tables: unknown[] = Array.isArray(data) ? data : [data];
  if (tables.some(isFoundry)) return readFoundry(tables, onProgress);
  return {
    problem:
      'This JSON is neither a Foundry RollTable (it has no “results” with ranges) nor Datasworn (it has no “oracles”).',
  };
}
