/** npm runs this to build the package: in `npm pack`, in an install from git, and in `npm ci`. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isBuilt } from './freshness.js';
import { INSTALLING, installPackages } from './install.js';
import { ROOT, run } from './run.js';

// The scripts that install packages build afterwards if they need to.
if (!process.env[INSTALLING] && !isBuilt()) {
  // A global install from git comes here without the development packages.
  if (!existsSync(join(ROOT, 'node_modules', 'vite'))) installPackages();
  run('node scripts/build.js');
}
