/** Adds games to a copy of the project until it has six, and holds that copy to the project's checks. */
import { execSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { NAMES } from './names.js';
import { scratchCopy } from './scratch.js';

const copy = scratchCopy();
const listed = readdirSync(join(copy, 'src/games')).filter((name) => !name.endsWith('.ts'));
const names = NAMES.slice(0, Math.max(6 - listed.length, 1));
const [played] = names;

/** Those that go through every game or every chart. */
const UNIT_TESTS = [
  'tests/games/contract',
  'tests/charts',
  'tests/page',
  'tests/settings',
  ...names.map((name) => `tests/machines/${name}.test.ts`),
];

const STEPS = [
  ...names.map((name) => `npm run new:game -- ${name}`),
  'npm run format:check',
  `npx eslint --max-warnings 0 "*/games/list.ts" "*/games/${played}/*" "tests/**/${played}.*"`,
  'npm run check',
  'npm run build',
  `npx vitest run ${UNIT_TESTS.join(' ')}`,
  `npx vitest run tests/model/games.test.ts -t "^(${names.join('|')}) "`,
  `npx playwright test games.slow model.slow -g "${played}|every machine has a driver"`,
  'npx playwright test -c tests/new-game',
];

for (const step of STEPS) {
  console.log(`\n$ ${step}`);
  try {
    execSync(step, { cwd: copy, stdio: 'inherit' });
  } catch {
    console.error(`That failed. The copy is kept in ${copy}.`);
    process.exit(1);
  }
}
rmSync(copy, { recursive: true });
