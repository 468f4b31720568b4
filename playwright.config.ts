import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.mjs';

export default defineConfig({
  testDir: 'e2e',
  // Speed is the benchmark's business; these limits only stop a test that hangs.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  use: { viewport: { width: 1366, height: 768 }, locale: 'en-GB', actionTimeout: 30_000, launchOptions },
});
