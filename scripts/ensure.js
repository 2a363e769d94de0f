/**
 * Installs what is missing or stale: always the packages, and on request `build`, `browser`
 * and `display`. This is what lets `npm start` and `npm test` work on a fresh clone.
 */
import { isBuilt, isInstalled } from './freshness.js';
import { installPackages } from './install.js';
import { fail, run } from './run.js';

const wanted = process.argv.slice(2);

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  fail(`Gridlight needs Node 20.19 or later. This is ${process.versions.node}.`);
}

if (!isInstalled()) installPackages();

if (wanted.includes('build') && !isBuilt()) {
  console.log('Building…');
  run('node scripts/build.js');
}

if (wanted.includes('browser')) {
  const { ensureChromium } = await import('./chromium.js');
  ensureChromium();
}

if (wanted.includes('display')) {
  const { ensureXvfb } = await import('./xvfb.js');
  ensureXvfb();
}
