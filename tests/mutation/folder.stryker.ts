/**
 * The tests that Stryker runs for one folder of machines/: a part of `npm test`, so the true score
 * can only be higher. The exported charts are left out, since any mutant differs from them.
 */
import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { isolated } from '../../src/charts/alone.ts';
import { walk } from '../model/walk.ts';
import { KEY_JOURNEYS_FILE } from './key-journeys.ts';

const folder = process.env.GRIDLIGHT_MUTATED;
const isShared = folder === '.';

/** A chart that XState refuses to build must fail a test, or Stryker takes it for a survivor. */
async function loaded(load) {
  try {
    return await load();
  } catch (error) {
    test('the machines load', () => Promise.reject(error));
    return {};
  }
}

const exampleTests = import.meta.glob('../machines/*.test.ts');
for (const [path, load] of Object.entries(exampleTests)) {
  const isAboutGames = /traces|properties/.test(path) && /memory-grid|minesweeper/.test(folder);
  if (isShared || isAboutGames || path.includes(`/${folder}`)) await loaded(load);
}

const { rulesFor } = await loaded(() => import('../model/rules/index.ts'));
const journeys = JSON.parse(readFileSync(KEY_JOURNEYS_FILE, 'utf8'));
for (const [path, load] of Object.entries(import.meta.glob('../../machines/**/samples.ts'))) {
  if (!isShared && !path.includes(`/${folder}/`)) continue;
  for (const samples of Object.values(await loaded(load))) {
    const { id } = samples.machine;
    test(`the key paths of ${id}`, () => {
      const alone = { ...samples, machine: isolated(samples.machine) };
      for (const { scenario, path } of journeys[id]) walk(alone, scenario, rulesFor(id), path);
    });
  }
}
