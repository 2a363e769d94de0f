/** Builds the page into dist/app, and `gridlight/machines` and the command beside it. */
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD_STAMP, sourceFingerprint } from './freshness.js';
import { ROOT, run } from './run.js';

const builtFrom = sourceFingerprint();

rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
run('npx --no -- vite build --logLevel warn');
run('npx --no -- tsc -p tsconfig.build.json');
chmodSync(join(ROOT, 'dist/src/node/cli.js'), 0o755);
writeFileSync(BUILD_STAMP, builtFrom);
