import { accessSync, constants, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { UserError, messageOf } from './user-error.ts';

export function defaultDataFolder(): string {
  const { LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  switch (process.platform) {
    case 'win32':
      return join(LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'Gridlight');
    case 'darwin':
      return join(homedir(), 'Library', 'Application Support', 'Gridlight');
    default:
      return join(XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'gridlight');
  }
}

/** Creates the folder, readable only by its owner, since the settings in it may hold the PIN. */
export function prepareDataFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new UserError(
      `The data folder ${folder} cannot be written (${messageOf(error)}). ` +
        'Choose another with --data-dir.',
    );
  }
}
