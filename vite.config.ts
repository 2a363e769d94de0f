import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { charts } from './scripts/charts/plugin.ts';

export default defineConfig({
  // Relative links let the built files work from any sub-path.
  base: './',
  plugins: [svelte(), charts()],
  // Laying the charts out takes most of the build, as it should.
  build: { outDir: 'dist/app', rolldownOptions: { checks: { bundlerTimings: false } } },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000 },
});
