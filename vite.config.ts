import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative links let the built files work from any sub-path.
  base: './',
  plugins: [svelte()],
  build: { outDir: 'dist/app' },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000 },
});
