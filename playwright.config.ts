import { defineConfig } from '@playwright/test';
import { LAUNCH, PHONE } from './e2e/support/phone';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    ...PHONE,
    launchOptions: LAUNCH,
    actionTimeout: 20_000,
    // Precaching slows every test. A spec that needs it says `test.use({ serviceWorkers: 'allow' })`.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
});
