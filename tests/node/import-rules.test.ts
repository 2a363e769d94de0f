import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';
import { importRules } from '../../scripts/import-rules.js';

const eslint = new ESLint({
  overrideConfigFile: true,
  overrideConfig: [ts.configs.base, importRules],
});

test.for([
  ['machines/kiosk/chart.ts', '../../src/ui/tap.ts', /headless/],
  ['machines/kiosk/chart.ts', 'node:fs', /headless/],
  ['machines/minesweeper/moves.ts', 'xstate', /Rules do not/],
  ['machines/kiosk/chart.ts', '../minesweeper/chart.ts', /only by the contract/],
  ['src/games/minesweeper/scene.ts', '../memory-grid/scene.ts', /only by the contract/],
  ['src/shell/address.ts', '../games/index.ts', /entry point/],
  ['src/games/minesweeper/scene.ts', '../../shell/address.ts', /its host/],
  ['src/shell/address.ts', '../platform/storage.ts', /entry point/],
  ['src/main.ts', './node/server.ts', /Node code/],
])('%s may not import %s', async ([filePath, target, reason]) => {
  const [{ messages }] = await eslint.lintText(`import '${target}';`, { filePath });
  expect(messages.map(({ message }) => message)).toEqual([expect.stringMatching(reason)]);
});
