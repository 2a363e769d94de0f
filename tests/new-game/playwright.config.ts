import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';

/** These need the games that run.js adds. `npm run test:new-game` runs them. */
export default defineConfig({ ...base, testDir: '.' });
