import { defineConfig } from '@playwright/test';
import shared from '../../playwright.config.ts';

const { launchOptions } = shared.use!;

export default defineConfig(shared, {
  testDir: '.',
  testMatch: '*.soak.ts',
  outputDir: '../../test-results/soak',
  reporter: 'list',
  timeout: 3_600_000,
  use: {
    viewport: { width: 800, height: 480 },
    launchOptions: {
      ...launchOptions,
      // As under the launcher.
      args: [...launchOptions!.args!, '--autoplay-policy=no-user-gesture-required'],
    },
  },
});
