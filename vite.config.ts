import { svelte } from '@sveltejs/vite-plugin-svelte';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { charts } from './scripts/charts/plugin.ts';
import { dropDescriptions } from './scripts/shrink/descriptions.ts';
import { lightIcons } from './scripts/shrink/icons.ts';
import { shortClassNames, trimSvelte } from './scripts/shrink/svelte.ts';
import { palette } from './src/ui/palette.ts';

export default defineConfig({
  // Relative links let the built files work from any sub-path.
  base: './',
  plugins: [
    dropDescriptions(),
    lightIcons(),
    trimSvelte(),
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
  build: {
    outDir: 'dist/app',
    // Every browser that can run the page has it built in.
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // Further passes carry Svelte's switches, now constants, into every file that tests them.
      optimization: { inlineConst: { mode: 'smart', pass: 3 } },
      // Laying the charts out takes most of the build, as it should.
      checks: { bundlerTimings: false },
    },
  },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000 },
});
