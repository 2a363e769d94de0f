/** What the page and the launcher say to each other. Paths are relative to the app's root. */
import type { Explanation } from '../../machines/cause.ts';

/**
 * The command answers a request for the settings file with this header and a `ServedSettings`,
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
 * POST the values that the dashboard has given a managed kiosk. The launcher keeps them in memory,
 * for the exhibit's files, `restartAt` and `keepDays`. The answer has `problems`, `listed` and `stamp`.
 */
export const MANAGED_PATH = 'api/managed';

/**
 * POST a backup (JSON) to keep it as today's. GET gives each `KeptBackup`,
 * the newest first. GET `<path>/<name>` for one of them, or `/0` for the newest, `/1` for the one
 * before, and so on until 404. All need the token, and a failure's body is its cause.
 */
export const BACKUPS_PATH = 'api/backups';
/** In the query of that POST: the newest may hold what this one lacks, so it is superseded. */
export const SPARE_NEWEST = 'spare-newest';
/** POST `<path>/<name>/<this>?as=<Aside>` to take a backup out of the daily round, and keep it. */
export const SET_ASIDE = 'set-aside';
/** The first is the default. An `unread` one has yet to be merged, so it stays on the list. */
export const ASIDES = ['damaged', 'superseded', 'unread'] as const;
export type Aside = (typeof ASIDES)[number];
/** POST `<path>/<this>` in place of a backup that would be the same as the newest. */
export const UNCHANGED = 'unchanged';

export interface KeptBackup {
  name: string;
  bytes: number;
  /** In milliseconds since 1970. */
  writtenAt: number;
  /** These come after the rest. */
  isUnread?: boolean;
}

/** Each is present only while it lasts. */
export interface Problems {
  /** Why scores cannot be saved. */
  storageProblem?: string;
  /** Why the backups cannot be read, or a new one made. */
  backupProblem?: string;
}

export interface Heartbeat extends Problems {
  /** Whether no visitor is there. */
  idle: boolean;
  /** Whether the screen is black, outside opening hours. A page that is loading does not say. */
  closed?: boolean;
}

export interface HeartbeatReply {
  health: Health;
  /** Only ever true for the launcher's own page, while it is idle. */
  wantsBackup: boolean;
  /** Once it differs from the one that came with the settings, the page reloads when it is idle. */
  stamp?: string;
}

/** The body of `GET /health`. */
export interface Health extends Problems {
  /** Whether the page's heartbeat is fresh. Play goes on through either of the `Problems`. */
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
  /** What explains a `backupProblem` that the launcher found itself. The page knows its own. */
  backupWhy?: Explanation;
}
