/** Finds the Chromium that the tests drive, and gets one if there is none. */
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { attempt, fail } from './run.js';

const SETTING = 'GRIDLIGHT_BROWSER';
const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const SHELL = 'chromium-headless-shell';

/**
 * @param {string} path
 * @returns {boolean}
 */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * @param {readonly string[]} names
 * @returns {string | undefined}
 */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names.flatMap((name) => folders.map((at) => join(at, name + suffix))).find(isProgram);
}

/**
 * The setting, then PATH, then Playwright's own copy.
 * @returns {string | undefined}
 */
export function findChromium() {
  const setting = process.env[SETTING];
  if (setting) {
    if (isProgram(setting)) return setting;
    return findOnPath([setting]) ?? fail(`${SETTING} is "${setting}", which is not a program.`);
  }
  return findOnPath(NAMES) ?? [chromium.executablePath()].find(isProgram);
}

/**
 * For tests that need no window. The whole browser builds its own toolbars for each test, even
 * headless, and so takes twice as long as the shell.
 * @returns {string | undefined}
 */
export function findHeadlessChromium() {
  return (process.env[SETTING] ? undefined : findOnPath([SHELL])) ?? findChromium();
}

/**
 * Does nothing unless this is root on a machine with apt.
 * @param {string} missing
 * @param {string} debianPackage
 * @returns {void}
 */
export function installWithApt(missing, debianPackage) {
  if (process.getuid?.() !== 0 || !findOnPath(['apt-get'])) return;
  console.log(`No ${missing} was found. Installing Debian’s package…`);
  attempt(`apt-get update && apt-get install -y --no-install-recommends ${debianPackage}`, {
    DEBIAN_FRONTEND: 'noninteractive',
  });
}

/** @returns {void} */
export function ensureChromium() {
  if (findChromium()) return;

  installWithApt('Chromium', `${SHELL} chromium`);
  if (findChromium()) return;

  console.log('No Chromium was found. Downloading Playwright’s…');
  attempt('npx --no -- playwright install --no-shell chromium');
  if (!findChromium()) fail(`Could not get Chromium. Install it, or set ${SETTING} to its path.`);
}
