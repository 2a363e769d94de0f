import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { CompileOptions } from 'svelte/compiler';
import type { Plugin } from 'vite';
import { ROOT } from '../run.js';

/** Svelte's switches for what the page never uses, by the file that declares them. */
const SWITCHES: Record<string, readonly string[]> = {
  'client/dom/hydration.js': ['hydrating', 'hydrating_data'],
  'flags/index.js': [
    'async_mode_flag',
    'legacy_mode_flag',
    'tracing_mode_flag',
    'custom_renderers_flag',
  ],
};

/** Bundled only when something wants a switch on. */
const TURNS_ONE_ON = /\bfunction (hydrate|enable_\w+_flag)\(/;

/** Snapshots are immutable, so no `$state` holds an object or array. One that does, throws. */
const PROXY_START = 'var sources = new Map();';
const MAKES_A_PROXY = /\bproxy\([[{]/;

/** Makes those switches constants, so that the minifier can drop the code behind them. */
export function trimSvelte(): Plugin {
  return {
    name: 'gridlight-trim-svelte',
    apply: 'build',
    transform: {
      filter: { id: /\/node_modules\/svelte\/src\// },
      handler(source, id) {
        let code = source;
        for (const name of SWITCHES[id.split('/svelte/src/internal/')[1] ?? ''] ?? []) {
          const declaration = `export let ${name} = false;`;
          if (!code.includes(declaration)) this.error(`Svelte no longer declares ${name} here.`);
          code = code
            .replace(declaration, `export const ${name} = false;`)
            .replace(new RegExp(`^\\t${name} = \\w+;`, 'gm'), '');
        }
        if (id.endsWith('/client/proxy.js')) {
          if (!code.includes(PROXY_START)) this.error('Svelte now makes its proxies another way.');
          code = code.replace(
            PROXY_START,
            () => `throw new Error('Use $state.raw');${PROXY_START}`,
          );
        }
        // Svelte does not say so, and parts that only the viewer uses would then load with the kiosk.
        const isPure = /\/(client\/dom|src\/reactivity)\//.test(id);
        return { code, map: null, moduleSideEffects: isPure ? false : null };
      },
    },
    renderChunk(code) {
      if (MAKES_A_PROXY.test(code))
        this.error('Keep an object or array in $state.raw, not $state.');
      const culprit = TURNS_ONE_ON.exec(code)?.[1];
      if (culprit) this.error(`The page uses ${culprit}(), whose code this plugin removes.`);
    },
  };
}

/** Numbers the components for their scoped styles, since hashes do not compress. */
export function shortClassNames(): CompileOptions['cssHash'] {
  const source = join(ROOT, 'src');
  const components = readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.svelte'))
    .map((path) => join(source, path))
    .sort();
  return ({ filename, hash }) => {
    const place = components.indexOf(resolve(ROOT, filename));
    return place < 0 ? `svelte-${hash(filename)}` : `s-${place.toString(36)}`;
  };
}
