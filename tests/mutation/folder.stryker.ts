/**
 * The tests that Stryker runs for one folder of machines/: a part of `npm test`, so the true score
 * can only be higher. The exported charts are left out, since any mutant differs from them.
 */
import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { isolated } from '../../src/charts/alone.ts';
import { rulesFor } from '../model/rules/index.ts';
import { walk } from '../model/walk.ts';
import { KEY_JOURNEYS_FILE } from './key-journeys.ts';

const folder = process.env.GRIDLIGHT_MUTATED;
const isShared = folder === '.';

const exampleTests = import.meta.glob('../machines/*.test.ts');
for (const [path, load] of Object.entries(exampleTests)) {
  const isAboutGames = /traces|properties/.test(path) && /memory-grid|minesweeper/.test(folder);
  if (isShared || isAboutGames || path.includes(`/${folder}`)) await load();
}

const journeys = JSON.parse(readFileSync(KEY_JOURNEYS_FILE, 'utf8'));
for (const [path, load] of Object.entries(import.meta.glob('../../machines/*/samples.ts'))) {
  if (!isShared && !path.includes(`/${folder}/`)) continue;
  for (const samples of Object.values(await load())) {
    const { id } = samples.machine;
    test(`the key paths of ${id}`, () => {
      const alone = { ...samples, machine: isolated(samples.machine) };
      for (const { scenario, path } of journeys[id]) walk(alone, scenario, rulesFor(id), path);
    });
  }
}
