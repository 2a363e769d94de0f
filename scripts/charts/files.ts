import { catalogue } from '../../src/viewer/catalogue.ts';
import { exportsOf } from './draw.ts';

/** What docs/charts must hold, by file name. */
export async function exportedFiles(): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  let index = '# The machines\n\n`npm run charts:export` writes this folder.\n';
  for (const { machine, source } of catalogue) {
    const { id } = machine;
    const { json, mmd, svg } = await exportsOf(machine);
    Object.assign(files, { [`${id}.json`]: json, [`${id}.mmd`]: mmd, [`${id}.svg`]: svg });
    index += `
## ${id}

${machine.root.description ?? ''}

[Source](../../${source}) · [XState JSON](${id}.json) · [Mermaid](${id}.mmd)

![The ${id} statechart](${id}.svg)
`;
  }
  return { ...files, 'README.md': index };
}
