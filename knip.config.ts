import type { KnipConfig } from 'knip';

/** A style sheet's imports and `url()`s, as the imports that knip follows. */
const importsOfStyles = (css: string) =>
  [...css.matchAll(/(?:@import |url\()'([^']+)'/g)]
    .map(([, path]) => `import '${path}';`)
    .join('\n');

export default {
  // The benchmark and the build hand these to Vite by path. Knip finds every other entry by itself.
  entry: [
    'src/app/first-screen/{prerender.tsx,show.ts}',
    'bench/measure.ts',
    'bench/floor/main.ts',
    'bench/floor-with-worker.config.js',
  ],
  compilers: { css: importsOfStyles },
  treatConfigHintsAsErrors: true,
} satisfies KnipConfig;
