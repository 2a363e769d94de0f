/** The page's side of its talk with the launcher. */
import {
  BACKUPS_PATH,
  HEARTBEAT_MS,
  HEARTBEAT_PATH,
  TOKEN_FRAGMENT,
  TOKEN_HEADER,
  type Health,
  type Heartbeat,
  type HeartbeatReply,
} from '../protocol/launcher.ts';
import { clearBacklog } from './storage/backlog.ts';
import { makeBackup } from './storage/backup.ts';
import { readDevice, writeDevice } from './storage/device.ts';
import { logFault } from './storage/faults.ts';
import type { Rankings } from './storage/ranks.ts';
import { fillGapsFrom, readBackup } from './storage/restore.ts';

/** Only the page that the launcher itself opened has one. */
const token = new URLSearchParams(location.hash.slice(1)).get(TOKEN_FRAGMENT);

export const isLaunchersOwnPage = token !== null;

export const tokenHeaders: Readonly<Record<string, string>> = token
  ? { [TOKEN_HEADER]: token }
  : {};

let health: Health | undefined;

export function launcherHealth(): Health | undefined {
  return health;
}

async function post(path: string, body: string | Blob): Promise<Response> {
  const headers = { ...tokenHeaders, 'Content-Type': 'application/json' };
  const response = await fetch(path, { method: 'POST', headers, body });
  if (!response.ok) throw new Error(`The launcher answered ${response.status} to ${path}.`);
  return response;
}

let restoring: Promise<boolean> | undefined;

/** Fills storage that is new, wiped or damaged from the newest sound backup. Says if it had to look. */
export function restoreIfNeeded(rankings: Rankings): Promise<boolean> {
  // A large backup may still be on its way when a visit ends, or the next backup is due.
  return (restoring ??= restore(rankings).finally(() => (restoring = undefined)));
}

async function restore(rankings: Rankings): Promise<boolean> {
  if (!token || (await readDevice('whole'))) return false;
  for (let age = 0; ; age++) {
    const response = await fetch(`${BACKUPS_PATH}/${age}`, { headers: tokenHeaders });
    if (response.status === 404) break;
    if (!response.ok) throw new Error(`The launcher answered ${response.status} for a backup.`);
    const reading = await readBackup(await response.blob());
    if ('flaw' in reading) {
      logFault(`A backup was passed over. ${reading.flaw}`);
      continue;
    }
    await fillGapsFrom(reading.backup);
    clearBacklog(rankings).catch(logFault);
    logFault(
      `Storage was empty or damaged, and was filled from the backup of ${new Date(reading.backup.madeAt).toLocaleString()}.`,
    );
    break;
  }
  await writeDevice('whole', {});
  return true;
}

async function sendBackup(rankings: Rankings): Promise<void> {
  // A backup with holes in it must never replace one without, and reading may find new ones.
  await restoreIfNeeded(rankings);
  let backup = await makeBackup(rankings);
  if (await restoreIfNeeded(rankings)) backup = await makeBackup(rankings);
  await post(BACKUPS_PATH, backup);
}

export interface Pulse {
  /** Undefined when the kiosk has stopped, so that the launcher replaces it. */
  read: () => Heartbeat | undefined;
  onNewBuild: () => void;
}

export function startHeartbeat({ read, onNewBuild }: Pulse, rankings: Rankings): void {
  let firstBuild: string | undefined;
  let backingUp: Promise<void> | undefined;

  const beat = async (): Promise<void> => {
    // Timers and requests carry on while the browser's main process hangs and takes no input.
    // Only that process can answer this, so the page then falls silent.
    await navigator.locks.query();
    const heartbeat = read();
    if (!heartbeat) return;
    const reply = (await (
      await post(HEARTBEAT_PATH, JSON.stringify(heartbeat))
    ).json()) as HeartbeatReply;
    health = reply.health;
    firstBuild ??= health.build;
    if (health.build !== firstBuild) onNewBuild();
    if (!reply.wantsBackup) return;
    backingUp ??= sendBackup(rankings)
      .catch(logFault)
      .finally(() => (backingUp = undefined));
  };
  // With the launcher away, the games play on.
  const beatQuietly = (): void => void beat().catch(() => undefined);
  beatQuietly();
  setInterval(beatQuietly, HEARTBEAT_MS);
}
