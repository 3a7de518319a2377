import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { gameIcons } from './scripts/build/game-icons.ts';

export default defineConfig({
  plugins: [gameIcons()],
  define: { __APP_VERSION__: '"test"' },
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/support/setup.ts'],
    // The default spares a core, which halves a machine that has two.
    maxWorkers: availableParallelism(),
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
