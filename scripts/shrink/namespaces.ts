import { dirname, resolve } from 'node:path';
import type { Plugin } from 'vite';

const PREFIX = '\0whole:';

/**
 * The viewer's catalogue imports each chart's file whole, and the bundler would build that object
 * in the kiosk's own script. Through a file that only passes the exports on, it lands in the viewer's.
 */
export function moveNamespaces(): Plugin {
  return {
    name: 'gridlight-move-namespaces',
    apply: 'build',
    enforce: 'pre',
    resolveId: (id, importer) =>
      importer?.endsWith('/src/catalogue.ts') && id.endsWith('chart.ts')
        ? `${PREFIX}${resolve(dirname(importer), id)}.js`
        : undefined,
    load: (id) =>
      id.startsWith(PREFIX)
        ? `export * from ${JSON.stringify(id.slice(PREFIX.length, -'.js'.length))};`
        : undefined,
  };
}
