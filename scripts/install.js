import { run } from './run.js';

/** Set while packages are being installed, which tells prepare.js that it has nothing to do. */
export const INSTALLING = 'GRIDLIGHT_INSTALLING';

/** @returns {void} */
export function installPackages() {
  console.log('Installing packages…');
  // An outer `npm install` passes its own options down through the environment.
  const asInACheckout = '--global=false --location=project --install-links=false --prefix .';
  run(`npm ci --include=dev --no-audit --no-fund ${asInACheckout}`, { [INSTALLING]: '1' });
}
