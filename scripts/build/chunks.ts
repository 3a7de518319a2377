const SMALL_GAMES = ['opigs', 'abb', 'life-force', 'narrative-wizard'];

/**
 * What loads together. Left to itself the bundler makes some 250 files, which compress badly. A group
 * also takes what it imports, unless an earlier one has, so shared and heavy things come first.
 */
const GROUPS: [name: string, test: RegExp][] = [
  ['pictures', /picture-paths|game-icons/],
  ['markdown', /node_modules\/marked|campaign\/prose/],
  ['csv', /papaparse|tables\/csv-cells/],
  [
    'kit',
    /src\/ui\/components\/|src\/rules\/(solo|chart|party\/(?!schema))|src\/storage\/(charts|library|journal)|lucide/,
  ],
  ['sheets', /src\/ui\/(source|story|shell|pwa)\/(?!fairness|welcome)|settings\/(page|about)/],
  [
    'abs12-rules',
    /src\/rules\/abs12\/(?!species\/(?!limits)|catalogue|encounter|find-)(?!.*schema)/,
  ],
  ['oracle', /src\/ui\/(oracle|journal\/lists)\//],
  ['situation', /src\/ui\/(situation|hit|odds|games\/abs12\/checks)\//],
  ['party', /src\/ui\/(party|pictures|forecast)\/|house-content/],
  ['schemas', /valibot|src\/(rules|storage\/backup)\/.*(?<!entry-|campaign-)schema/],
  ['abs12', /src\/ui\/games\/abs12\/(?!content)/],
  ['small-games', /src\/ui\/games\/small\//],
  ...SMALL_GAMES.map((game): [string, RegExp] => [game, new RegExp(`/${game}/(?!schema)`)]),
  ['journal', /src\/ui\/journal\//],
  ['backup', /storage\/staging|backup\/back-up/],
  ['settings', /src\/ui\/(settings|backup|campaigns)\//],
  ['tables', /src\/ui\/tables\//],
  ['print', /src\/ui\/print\//],
];

export const pageChunks = {
  groups: [
    // The first screen, whatever the lazy ones share with it.
    { name: 'app', tags: ['$initial' as const] },
    ...GROUPS.map(([name, test]) => ({
      name,
      test: (id: string) => test.test(id.replaceAll('\\', '/')),
    })),
  ],
};
