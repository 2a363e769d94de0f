import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/mutation/*.mutation.ts'], testTimeout: 0, reporters: 'verbose' },
});
