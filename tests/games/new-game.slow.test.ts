/** The names that `npm run new:game` refuses. `npm run test:new-game` tries those that it takes. */
import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { scratchCopy } from '../new-game/scratch.js';

const copy = scratchCopy();
afterAll(() => rmSync(copy, { recursive: true }));

const contents = () =>
  ['machines', 'src'].map((root) => [
    readFileSync(join(copy, root, 'games/list.ts'), 'utf8'),
    ...[root, 'tests'].map((folder) => readdirSync(join(copy, folder), { recursive: true })),
  ]);

test.for([
  [[], 'Give one name'],
  [['tap', 'race'], 'Give one name'],
  [['TapRace'], 'small letters, digits and single hyphens'],
  [['2048'], 'Start with a letter'],
  [['tap--race'], 'cannot be a game'],
  [['games/tap'], 'cannot be a game'],
  [['a-name-of-17-char'], 'at most 16 characters'],
  [['dist'], 'is reserved'],
  [['minesweeper'], 'is taken: see machines/games/minesweeper'],
  [['kiosk'], 'is taken: see docs/charts/kiosk.json'],
  [['index'], 'is taken: see tests/model/rules/index.ts'],
])('%j is refused, and nothing is written', ([words, cause]) => {
  const before = contents();
  const { status, stderr } = spawnSync(process.execPath, ['scripts/new-game.js', ...words], {
    cwd: copy,
    encoding: 'utf8',
  });
  expect(stderr).toContain(cause);
  expect(status).toBe(1);
  expect(contents()).toEqual(before);
});
