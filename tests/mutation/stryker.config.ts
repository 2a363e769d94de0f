import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/mutation/folder.stryker.ts'], testTimeout: 0 },
});
