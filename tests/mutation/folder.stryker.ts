/**
 * The tests that Stryker runs for one folder of machines/: a part of `npm test`, so the true score
 * can only be higher. The exported charts are left out, since any mutant differs from them.
 */
import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { isolated } from '../../src/diagram/isolated.ts';
import { walk } from '../model/walk.ts';
import { KEY_JOURNEYS_FILE } from './key-journeys.ts';

const folder = process.env.GRIDLIGHT_MUTATED;
const isShared = folder === '.';

const ALSO_ABOUT = {
  'memory-grid': /traces|machines\/properties|pace|scores/,
  minesweeper: /traces|properties|pace|scores|solver|dealing/,
  placing: /scores/,
  upload: /scores/,
};

/** A chart that XState refuses to build must fail a test, or Stryker takes it for a survivor. */
async function loaded(load) {
  try {
    return await load();
  } catch (error) {
    test('the machines load', () => Promise.reject(error));
    return {};
  }
}

const exampleTests = import.meta.glob('../{machines,solver,dealing}/*.test.ts');
for (const [path, load] of Object.entries(exampleTests)) {
  const isSearch = !path.includes('/machines/');
  const isOwn = path.includes(`/${folder}`) || ALSO_ABOUT[folder]?.test(path);
  if (isShared ? !isSearch : isOwn) await loaded(load);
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
