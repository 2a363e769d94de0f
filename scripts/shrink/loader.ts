import type { Plugin } from 'vite';

const HELPER = '\0vite/preload-helper.js';

const LIGHT_HELPER = `
const sheets = {};
for (const { href } of document.styleSheets) sheets[href] = 1;
const link = (href) => new Promise((onload, fail) => {
  const onerror = () => fail(new Error('Could not load ' + href));
  const tag = Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror });
  document.head.append(tag);
});
export const __vitePreload = async (load, styles = [], base) => {
  const linked = styles.map((path) => new URL(path, base).href).map((href) => (sheets[href] ??= link(href)));
  return (await Promise.all([load(), ...linked]))[0];
};`;

/** Replaces Vite's helper for `import()`, which here has only to bring a chunk's styles with it. */
export function lightLoader(): Plugin {
  let isReplaced = false;
  return {
    name: 'gridlight-light-loader',
    apply: 'build',
    enforce: 'pre',
    configResolved({ build }) {
      if (build.modulePreload !== false) throw new Error('The light loader preloads no scripts.');
    },
    load(id) {
      if (id !== HELPER) return undefined;
      isReplaced = true;
      return LIGHT_HELPER;
    },
    renderStart() {
      if (!isReplaced) this.error('Vite no longer has the helper that this plugin replaces.');
    },
  };
}
