/** Writes public/settings.schema.json from the settings' limits and the folders of src/games. */
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { runnerImport } from 'vite';
import { ROOT } from './run.js';

const FILE = join(ROOT, 'public/settings.schema.json');

const gameNames = readdirSync(join(ROOT, 'src/games'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)
  .sort();

/** @type {{ module: typeof import('../src/settings/schema.ts') }} */
const { module } = await runnerImport(join(ROOT, 'src/settings/schema.ts'), { root: ROOT });
const json = JSON.stringify(module.settingsSchema(gameNames));

writeFileSync(FILE, await format(json, { ...(await resolveConfig(FILE)), filepath: FILE }));
console.log('Wrote public/settings.schema.json.');
