/** Where the installed package's parts are. This file runs from dist/src/node. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const APP_FOLDER = fileURLToPath(new URL('../../app', import.meta.url));
export const DASHBOARD_FOLDER = fileURLToPath(new URL('../../dashboard', import.meta.url));
export const COMMAND_FILE = fileURLToPath(new URL('cli.js', import.meta.url));

export const manifest = JSON.parse(
  readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'),
) as { version: string; description: string };
