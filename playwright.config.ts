import { defineConfig } from '@playwright/test';
import { findHeadlessChromium } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: 'dot',
  // Only a hang should ever meet these: the tests run on a clock of their own.
  timeout: 600_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 20_000,
    hasTouch: true,
    locale: 'en-GB',
    timezoneId: 'UTC',
    serviceWorkers: 'block',
    launchOptions: { executablePath: findHeadlessChromium(), args: ['--disable-quic'] },
  },
});
