import { svelte } from '@sveltejs/vite-plugin-svelte';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { charts } from './scripts/charts/plugin.ts';
import { dropDescriptions } from './scripts/shrink/descriptions.ts';
import { lightIcons } from './scripts/shrink/icons.ts';
import { lightLoader } from './scripts/shrink/loader.ts';
import { moveNamespaces } from './scripts/shrink/namespaces.ts';
import { trimRandom } from './scripts/shrink/random.ts';
import { squeeze } from './scripts/shrink/squeeze.ts';
import { shortClassNames, trimSvelte } from './scripts/shrink/svelte.ts';
import { trimXState } from './scripts/shrink/xstate.ts';
import { palette } from './src/ui/palette.ts';

export default defineConfig({
  // Relative links let the built files work from any sub-path.
  base: './',
  plugins: [
    dropDescriptions(),
    lightIcons(),
    lightLoader(),
    moveNamespaces(),
    trimRandom(),
    trimSvelte(),
    trimXState(),
    squeeze(),
    svelte({ compilerOptions: { discloseVersion: false, cssHash: shortClassNames() } }),
    charts(),
    VitePWA({
      // The page registers the worker itself, and decides when an update may take over.
      injectRegister: false,
      manifest: {
        name: 'Gridlight',
        display: 'fullscreen',
        background_color: palette.background,
        theme_color: palette.background,
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
        })),
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,woff2,svg}'],
        // A kiosk with no dashboard loads none of it. One with a dashboard keeps it once fetched.
        globIgnores: ['**/dashboard-link-*'],
        runtimeCaching: [{ urlPattern: /\/dashboard-link-[\w-]+\.js$/, handler: 'CacheFirst' }],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
  worker: { plugins: () => [trimRandom()] },
  build: {
    outDir: 'dist/app',
    // A visitor's scripts come one at a time, so there is nothing to fetch ahead.
    modulePreload: false,
    // The viewer's diagrams are large, and no visitor waits for them.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      // Like files then lie together, and compress better.
      experimental: { chunkModulesOrder: 'module-id' },
      // Further passes carry Svelte's switches, now constants, into every file that tests them.
      optimization: { inlineConst: { mode: 'all', pass: 3 } },
      // Laying the charts out takes most of the build, as it should.
      checks: { bundlerTimings: false },
    },
  },
  // By default one core is left free, which on two doubles the time.
  test: { include: ['tests/**/*.test.ts'], testTimeout: 300_000, maxWorkers: '100%' },
});
