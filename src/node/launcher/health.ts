import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Health } from '../../protocol/launcher.ts';
import { APP_FOLDER, manifest } from '../package.ts';
import type { Backups } from './backups.ts';
import type { SettingsSource } from './settings.ts';
import type { Supervisor } from './supervisor.ts';

export interface Parts {
  supervisor: Supervisor;
  settings: SettingsSource;
  /** Present when the launcher runs a browser. */
  own?: { token: string; backups: Backups };
}

let build = '';

export function healthOf({ supervisor, settings, own }: Parts): Health {
  return {
    ok: supervisor.isPageAlive,
    version: manifest.version,
    build: currentBuild(),
    uptimeSeconds: Math.floor(process.uptime()),
    restarts: supervisor.restarts,
    lastBackup: own?.backups.newestTime?.toISOString() ?? null,
    settingsProblems: settings.problems,
  };
}

/** index.html names the scripts and styles by their hashes, so it changes whenever they do. */
function currentBuild(): string {
  try {
    const page = readFileSync(join(APP_FOLDER, 'index.html'));
    build = createHash('sha256').update(page).digest('hex').slice(0, 12);
  } catch {
    // An update is under way, and there is nothing to reload yet.
  }
  return build;
}
