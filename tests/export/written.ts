import { withHeadings } from '../../src/export/book';

/** The whole file that a writer makes of these entries. */
export function written(newWriter, entries, book = {}) {
  const scenes = new Map(
    entries.filter(({ kind }) => kind === 'scene').map(({ scene, data }) => [scene, data]),
  );
  const usual = { name: 'Test', game: 'ABS12', createdAt: 0, playedAt: 0, lists: [] };
  const writer = newWriter({ ...usual, scenes, maps: new Map(), mechanics: true, ...book });
  return writer.opening + entries.map(withHeadings(writer)).join('') + writer.closing();
}

const placed = { scene: 1, session: 1, time: 0 };
export const note = (text, rest = {}) => ({ ...placed, kind: 'note', text, ...rest });
export const result = (rest) => ({
  ...placed,
  kind: 'oracle',
  headline: 'Yes',
  draws: [],
  ...rest,
});
