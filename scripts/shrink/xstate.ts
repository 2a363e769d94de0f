import type { Plugin } from 'vite';

/** Saves are facts, not snapshots, and inspection goes through `inspect`. */
const UNUSED = ['getPersistedSnapshot', 'attachDevTools', 'select'];

/** The end of an error's message, for whoever writes the chart. `npm run dev` still shows it. */
const ADVICE = / (This usually happens|Try adding|Did you mean)[^`\n]*(?=`)/g;

/** Empties methods of XState's classes that nothing calls, which a bundler cannot do by itself. */
export function trimXState(): Plugin {
  const removed = new Set<string>();
  return {
    name: 'gridlight-trim-xstate',
    apply: 'build',
    transform: {
      filter: { id: /\/node_modules\/xstate\/dist\// },
      handler(source) {
        const method = new RegExp(
          `^  (${UNUSED.join('|')})\\(.*\\) \\{\\n(?:    .*\\n)*  \\}$`,
          'gm',
        );
        const code = source.replace(method, (found, name: string) => {
          removed.add(name);
          return `${name}() {}${found.replace(/./g, '')}`;
        });
        return { code: code.replace('this.attachDevTools();', ';').replace(ADVICE, ''), map: null };
      },
    },
    renderChunk(code) {
      for (const name of UNUSED) {
        if (!removed.has(name)) this.error(`XState no longer has ${name}().`);
        if (code.replace(/\/\*[^]*?\*\//g, '').includes(`.${name}(`)) {
          this.error(`The page calls ${name}(), which this plugin empties.`);
        }
      }
    },
  };
}
