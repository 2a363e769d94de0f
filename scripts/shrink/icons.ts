import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT } from '../run.js';

const PACKAGE = '@lucide/svelte/icons/';
const PREFIX = '\0icon:';
const ICON_IMPORT = /import (\w+) from '@lucide\/svelte\/icons\//g;

interface IconData {
  size: number;
  node: [tag: string, attributes: Record<string, string>][];
}

async function readIcon(name: string): Promise<IconData | undefined> {
  const read = (file: string): Promise<string> =>
    readFile(join(ROOT, 'node_modules/@lucide/svelte/dist/icons', file), 'utf8');
  // A name may be another icon's alias.
  const component = /[\w-]+\.svelte/.exec(await read(`${name}.js`))?.[0];
  const json = component && /__iconData = (\{.*\});/.exec(await read(component))?.[1];
  return json ? (JSON.parse(json) as IconData) : undefined;
}

function toMarkup({ node }: IconData): string {
  const shapes = node.map(([tag, attributes]) => {
    const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
    return `<${tag}${pairs.join('')}/>`;
  });
  // A thousandth of a unit is far less than a pixel.
  return shapes.join('').replace(/(\.\d\d)\d+/g, '$1');
}

/** Serves Lucide's icons as plain markup. Its own component needs much of Svelte that nothing else does. */
export function lightIcons(): Plugin {
  return {
    name: 'gridlight-light-icons',
    apply: 'build',
    enforce: 'pre',
    resolveId: (id) => (id.startsWith(PACKAGE) ? PREFIX + id.slice(PACKAGE.length) : undefined),
    async load(id) {
      if (!id.startsWith(PREFIX)) return undefined;
      const name = id.slice(PREFIX.length);
      const data = await readIcon(name);
      if (data?.size !== 24) return this.error(`Lucide's "${name}" is not in the form expected.`);
      return `import { iconOf } from ${JSON.stringify(join(ROOT, 'src/ui/icon.ts'))};
        export default /* @__PURE__ */ iconOf(${JSON.stringify(toMarkup(data))});`;
    },
    transform: {
      filter: { id: /\.svelte$/ },
      handler(source) {
        for (const [, name = ''] of source.matchAll(ICON_IMPORT)) {
          const hasOtherProp = new RegExp(`<${name}\\s+(?!\\s|(fill="\\w+"\\s*)?/>)`).test(source);
          if (hasOtherProp) this.error(`<${name}> takes only \`fill\`. Style an icon with CSS.`);
        }
      },
    },
  };
}
