import { minify } from 'terser';
import type { Plugin, Rolldown } from 'vite';

/** The pairs in `a as b, c`, where a name alone stands for both. */
function pairsIn(list: string): [string, string][] {
  return list.split(',').map((item) => {
    const [name = '', alias = name] = item.trim().split(' as ');
    return [name, alias];
  });
}

/** Exports the entry's names as they are. A second made-up name for each of 250 does not compress. */
function dropAliases(entry: Rolldown.OutputChunk, others: Rolldown.OutputChunk[]): void {
  const [statement, list] = /export\{([^}]+)\}/.exec(entry.code) ?? [];
  if (!statement || !list) throw new Error('The entry has no list of exports.');
  const names = new Map(pairsIn(list).map(([name, alias]) => [alias, name]));
  const kept = [...new Set(names.values())].sort();
  entry.code = entry.code.replace(statement, () => `export{${kept.join()}}`);

  const file = `"./${entry.fileName.replace(/.*\//, '')}"`;
  for (const chunk of others) {
    let uses = chunk.code.split(file).length - 1;
    chunk.code = chunk.code.replace(
      /import\{([^}]+)\}from("[^"]+")/g,
      (found, wanted: string, from) => {
        if (from !== file) return found;
        uses--;
        const renamed = pairsIn(wanted).map(([alias, local]) => `${names.get(alias)} as ${local}`);
        return `import{${renamed.sort().join()}}from${file}`;
      },
    );
    if (uses > 0) throw new Error(`${chunk.fileName} imports the entry in an unknown way.`);
  }
}

/** A last pass over what a visitor loads. It keeps no source map, so `--sourcemap` turns it off. */
export function squeeze(): Plugin {
  return {
    name: 'gridlight-squeeze',
    apply: (config, { command }) => command === 'build' && !config.build?.sourcemap,
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const entry = chunks.find(({ isEntry }) => isEntry);
        if (!entry) return this.error('The build has no entry.');
        dropAliases(
          entry,
          chunks.filter((chunk) => chunk !== entry),
        );
        // Terser finds what Vite's minifier leaves, but chooses names that compress worse.
        const options = { module: true, mangle: false, compress: { passes: 2 } };
        for (const chunk of chunks.filter((one) => one === entry || one.name === 'visit')) {
          chunk.code = (await minify(chunk.code, { ...options, ecma: 2020 })).code ?? chunk.code;
        }
      },
    },
  };
}
