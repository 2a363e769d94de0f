/**
 * Runs Stryker over machines/, a folder at a time with only that folder's tests. A chart is built
 * when its file loads, so Stryker would otherwise run every test against each of its mutants.
 * To run only some, name them as arguments, such as `scores` or `games/minesweeper/solver`.
 */
import { Stryker } from '@stryker-mutator/core';
import { readdirSync } from 'node:fs';
import { posix } from 'node:path';

const TARGET = 90;

const sources = readdirSync('machines', { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts') && !path.endsWith('samples.ts'));
const folders = [...new Set(sources.map((path) => posix.dirname(path)))].sort();

const named = process.argv.slice(2);
const wanted = folders.filter(
  (folder) => named.length === 0 || named.some((name) => `${folder}/`.startsWith(`${name}/`)),
);
if (wanted.length === 0) throw new Error(`Name one of these folders: ${folders.join(', ')}`);

const mutants = [];
for (const folder of wanted) {
  process.env.GRIDLIGHT_MUTATED = folder;
  const stryker = new Stryker({
    testRunner: 'vitest',
    vitest: { configFile: 'tests/mutation/stryker.config.ts', related: false },
    plugins: ['@stryker-mutator/vitest-runner', './tests/mutation/ignore-prose.js'],
    ignorers: ['prose'],
    mutate: [posix.join('machines', folder, '*.ts'), '!machines/**/samples.ts'],
    ignorePatterns: ['dist', 'docs', 'test-results', 'tests/extractor'],
    tempDirName: 'test-results/stryker',
    reporters: [],
    logLevel: 'error',
    concurrency: 2,
  });
  const results = (await stryker.runMutationTest()).filter(({ status }) => status !== 'Ignored');
  const survivors = results.filter(
    ({ status }) => status === 'Survived' || status === 'NoCoverage',
  );
  for (const { fileName, location, replacement } of survivors) {
    const place = `${fileName.replace(/.*machines/, 'machines')}:${location.start.line}`;
    console.log(
      `  survived: ${place}:${location.start.column} → ${replacement.replace(/\s+/g, ' ').slice(0, 70)}`,
    );
  }
  console.log(`${folder}: ${results.length - survivors.length} of ${results.length} mutants died`);
  mutants.push(...results.map((result) => !survivors.includes(result)));
}

const score = (100 * mutants.filter(Boolean).length) / mutants.length;
console.log(
  `In all: ${score.toFixed(1)}% of ${mutants.length} mutants died. The target is ${TARGET}%.`,
);
process.exitCode = score >= TARGET ? 0 : 1;
