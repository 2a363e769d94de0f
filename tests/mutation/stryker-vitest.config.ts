import { defineConfig } from 'vitest/config';

// Only tests whose expectations come from the rules. The exported charts would kill most mutants
// just by differing from them.
export default defineConfig({
  test: { include: ['tests/{machines,model}/*.test.ts'], testTimeout: 0, isolate: false },
});
