/** Makes Chromium's profile usable again after a crash, a kill or a power cut. */
import { readlinkSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../user-error.ts';
import { OWNER_FLAG, profileFlag } from './flags.ts';
import { commandLineOf, killGroup, signal } from './processes.ts';

const LEFTOVERS = [
  // Chromium will not start on a lock that names another host, as after the computer is renamed.
  'SingletonLock',
  'SingletonSocket',
  'SingletonCookie',
  // Tabs that it might offer to restore.
  'Default/Sessions',
  // Every killed browser leaves 4 MB here.
  'BrowserMetrics',
];

/**
 * Ends a browser that outlived its launcher: a new one would only hand it the address and exit.
 * On Windows a browser ends with its launcher, and there is no lock to read.
 */
export function claimProfile(profile: string): void {
  const holder = lockHolder(profile);
  if (holder === undefined) return;
  const command = `${commandLineOf(holder)} `;
  // After a reboot, the lock's process id may belong to some other program.
  if (!command.includes(`${profileFlag(profile)} `)) return;

  const launcherPid = Number(new RegExp(`${OWNER_FLAG}=(\\d+)`).exec(command)?.[1]);
  if (!launcherPid || commandLineOf(launcherPid) !== '') {
    throw new UserError(
      `Process ${launcherPid || holder} is already using ${profile}. ` +
        'Stop it, or choose another folder with --data-dir.',
    );
  }
  killGroup(holder);
  // If a wrapper script started it, it does not lead a group, and must be killed by itself.
  signal(holder, 'SIGKILL');
}

/** Only for a profile that no browser is using. */
export function tidyProfile(profile: string): void {
  for (const name of LEFTOVERS) rmSync(join(profile, name), { recursive: true, force: true });
}

function lockHolder(profile: string): number | undefined {
  try {
    // The link's target is `<host>-<pid>`.
    return Number(/-(\d+)$/.exec(readlinkSync(join(profile, 'SingletonLock')))?.[1]) || undefined;
  } catch {
    return undefined;
  }
}
