import { defineConfig } from 'vitest/config';

/** The runs that are too long for `npm test`. Asked for by name, they are never skipped. */
export default defineConfig({
  test: {
    include: ['tests/launcher/*.long.ts'],
    env: { GRIDLIGHT_SKIP_NOTHING: '1' },
    testTimeout: 1_800_000,
    disableConsoleIntercept: true,
  },
});
