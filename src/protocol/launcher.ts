/** What the page and the launcher say to each other. Paths are relative to the app's root. */

/**
 * The command answers a request for the settings file with this header and a `LoadedSettings`,
 * which is how the page knows that it is not on a static host.
 */
export const LAUNCHER_HEADER = 'X-Gridlight-Launcher';

/**
 * The launcher opens its browser at `/#kiosk=<token>`, and the page sends the token back in this
 * header. Another tab therefore neither stands in for a dead kiosk nor touches its backups.
 */
export const TOKEN_HEADER = 'X-Gridlight-Token';
export const TOKEN_FRAGMENT = 'kiosk';

export { HEARTBEAT_MS } from '../../machines/kiosk/heartbeat/chart.ts';

/** POST a `Heartbeat`; the answer is a `HeartbeatReply`. */
export const HEARTBEAT_PATH = 'api/heartbeat';

/**
 * POST a backup (JSON, opaque to the launcher) to keep it as today's. GET `<path>/0` for the newest,
 * `/1` for the one before, and so on until 404. Both need the token.
 */
export const BACKUPS_PATH = 'api/backups';

export interface Heartbeat {
  /** Whether no visitor is there. */
  idle: boolean;
}

export interface HeartbeatReply {
  health: Health;
  /** Only ever true for the launcher's own page, while it is idle. */
  wantsBackup: boolean;
}

/** The body of `GET /health`. */
export interface Health {
  /** Whether the page's heartbeat is fresh. */
  ok: boolean;
  version: string;
  /** Changes whenever the served app does. The page then reloads at its next attract screen. */
  build: string;
  uptimeSeconds: number;
  /** How often the browser has been replaced. */
  restarts: number;
  /** When the newest backup was made, in ISO 8601. */
  lastBackup: string | null;
  settingsProblems: string[];
}
