/**
 * Installs what is missing or stale: always the packages, and on request `build` and `browser`.
 * This is what lets `npm start` and `npm test` work on a fresh clone.
 */
import { isBuilt, isInstalled } from './freshness.js';
import { fail, run } from './run.js';

const wanted = process.argv.slice(2);

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  fail(`Gridlight needs Node 20.19 or later. This is ${process.versions.node}.`);
}

if (!isInstalled()) {
  console.log('Installing packages…');
  run('npm ci --include=dev --no-audit --no-fund');
}

if (wanted.includes('build') && !isBuilt()) {
  console.log('Building…');
  run('node scripts/build.js');
}

if (wanted.includes('browser')) {
  const { ensureChromium } = await import('./chromium.js');
  ensureChromium();
}
