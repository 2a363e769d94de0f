/** The page's side of its talk with the launcher. */
import {
  HEARTBEAT_MS,
  HEARTBEAT_PATH,
  TOKEN_FRAGMENT,
  TOKEN_HEADER,
  type Health,
  type Heartbeat,
  type HeartbeatReply,
} from '../../protocol/launcher.ts';
import { logFault } from './storage/faults.ts';
import type { Rankings } from './storage/ranks.ts';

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

export async function post(path: string, body: string | Blob): Promise<Response> {
  const headers = { ...tokenHeaders, 'Content-Type': 'application/json' };
  const response = await fetch(path, { method: 'POST', headers, body });
  if (!response.ok) throw new Error(`The launcher answered ${response.status} to ${path}.`);
  return response;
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
    backingUp ??= import('./launcher-backups.ts')
      .then(({ sendBackup }) => sendBackup(rankings))
      .catch(logFault)
      .finally(() => (backingUp = undefined));
  };
  // With the launcher away, the games play on.
  const beatQuietly = (): void => void beat().catch(() => undefined);
  beatQuietly();
  setInterval(beatQuietly, HEARTBEAT_MS);
}
