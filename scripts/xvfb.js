/** Finds the virtual display that the launcher's tests open real windows on. */
import { findOnPath, installWithApt } from './chromium.js';

/** @returns {boolean} */
export function hasXvfb() {
  return process.platform === 'linux' && findOnPath(['Xvfb']) !== undefined;
}

/** @returns {void} */
export function ensureXvfb() {
  if (hasXvfb()) return;
  installWithApt('Xvfb', 'xvfb');
  if (hasXvfb()) return;
  console.warn(
    'The tests of the launcher with a real window will be SKIPPED: they need Linux and Xvfb ' +
      '(apt install xvfb).',
  );
}
