/**
 * What a kiosk and the dashboard say to each other, as JSON. Paths are relative to the dashboard's
 * address. A kiosk sends its token as `Authorization: Bearer <token>`.
 */
import type { Cause } from '../../machines/cause.ts';
import type { GameResult } from '../../machines/game.ts';
import type { OpeningHours } from '../../machines/kiosk/settings.ts';
import type { Fault } from '../../machines/kiosk/staff/context.ts';
import type { Counts } from '../../machines/scores/counts.ts';
import type { Signature, UsageHour } from '../../machines/scores/entries.ts';
import type { UsageFigures } from '../../machines/scores/usage.ts';

/** POST an `Upload`. The answer is 200 with a `Receipt`, or 422 with one that lists `refused`. */
export const RESULTS_PATH = 'api/v1/results';
/** POST a `CheckIn`. The answer is a `CheckInReply`. */
export const CHECK_IN_PATH = 'api/v1/check-in';
/** GET with `?period=`, and no token. The answer is `Leaderboards`. */
export const LEADERBOARDS_PATH = 'api/v1/leaderboards';

export const MAX_RESULTS = 100;
export const MAX_FAULTS = 20;
export const MAX_USAGE_DAYS = 31;
/** Of a check-in's usage, details and health, as JSON. It leaves room for the faults in a body of 256 KiB. */
export const MAX_USAGE_BYTES = 190_000;
export const MAX_REMOVED = 200;
export const MAX_SETTINGS_PROBLEMS = 5;
/** Of the shared settings, and of each kiosk's own. */
export const MAX_MANAGED_BYTES = 32_000;

/** How often an idle kiosk checks in. */
export { CHECK_IN_MS } from '../../machines/scores/upload/timing.ts';

/** Sent again whenever its signature or removal changes. Sending it twice changes nothing. */
export interface UploadedResult extends GameResult {
  /** 32 hex digits, made by the kiosk. */
  id: string;
  /** 32 more, which are never shown. With them, a kiosk of another name may change the result. */
  key?: string;
  game: string;
  /** By the kiosk's clock, in milliseconds since 1970. */
  finishedAt: number;
  signature?: Signature;
  /** Staff at the kiosk have taken it off the boards. That is never undone. */
  removed?: true;
}

export interface Upload {
  /** The kiosk's clock, so that a wrong one can be told. */
  sentAt: number;
  results: UploadedResult[];
}

/** Every result that is not refused has been stored, now or before. */
export interface Receipt {
  error?: string;
  refused: { index: number; cause: string }[];
}

export interface TalliedHour extends UsageHour {
  /**
   * Parts of the hour's totals, each under 16 random hex digits. A tally only grows, and counts
   * once whichever kiosks send it. Older records have none.
   */
  tallies?: Record<string, UsageFigures>;
}

/** One part of a day's details. Like an hour's tally, it only grows, and counts once. */
export interface DayTally {
  day: string;
  id: string;
  counts: Counts;
}

export const KIOSK_STATES = ['inUse', 'idle', 'closed'] as const;

export interface KioskHealth {
  state: (typeof KIOSK_STATES)[number];
  settingsProblems: Cause[];
  /** Each is present only while it lasts. */
  storageProblem?: Cause;
  backupProblem?: Cause;
  /** Whether this load of the page has stored a result. Until then a full disk may not show. */
  hasStored?: boolean;
  /** Those in force, and the zone that they are in, such as `Asia/Shanghai`. */
  openingHours: OpeningHours | null;
  timeZone: string;
  /** Absent unless its file says `managed: true`. */
  managed?: ManagedStatus;
}

export interface ManagedStatus {
  /** The version in force. 0 is none. */
  applied: number;
  /** A later one, which waits for the attract screen, or has been refused for that cause. */
  offered?: { version: number; refusal?: Cause };
  /** The dashboard's keys that the staff screen outranks. */
  overridden: string[];
}

/** Settings files, as staff wrote them: the one for all kiosks, and this kiosk's own. */
export interface ManagedTexts {
  shared: string;
  own: string;
}

export interface ManagedSettings extends ManagedTexts {
  version: number;
}

export const NO_SETTINGS: ManagedSettings = { version: 0, shared: '', own: '' };

export interface CheckIn {
  sentAt: number;
  version: string;
  /** The newest first. Each replaces the kiosk's earlier list. */
  faults: Fault[];
  /** Whole totals of some days' hours, so that sending them twice counts nothing twice. */
  usage: TalliedHour[];
  /** Release 480edbd sends neither of these, and its dashboard ignores them. */
  details?: DayTally[];
  health?: KioskHealth;
}

export interface CheckInReply {
  /** The ids of this kiosk's results, restored ones too, that staff at either end last removed. */
  removed: string[];
  /** False while the kiosk's clock is wrong. The usage should then be sent again later. */
  usageTaken: boolean;
  /** Answers a check-in that has `details`. */
  knowsDetails?: boolean;
  /** Only for a managed kiosk. */
  settings?: ManagedSettings;
}
