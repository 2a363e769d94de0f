/** What the dashboard's staff page asks of its server. Paths are relative to the dashboard's address. */
import type { Fault } from '../../machines/kiosk/staff/context.ts';
import type { LookSettings } from '../exhibit/files.ts';
import type { ServedSettings } from '../settings/loaded.ts';
import type { KioskHealth } from './dashboard.ts';

/** GET, by the wall too, with no password. The answer is a `VenueLook`. */
export const LOOK_PATH = 'api/look';

export interface VenueLook extends Pick<ServedSettings, 'listed' | 'stamp'> {
  settings: LookSettings;
}

export const STAFF_PAGE_PATH = 'staff/';
/** GET for a list of `KioskStatus`. POST a `KioskChange`, whose answer has any new `token`. */
export const KIOSKS_PATH = 'staff/api/kiosks';
/** GET, with `?kiosk=<name>` for only one. The answer is the last weeks' `UsageHour`s. */
export const USAGE_PATH = 'staff/api/usage';
/** GET, with `?kiosk=<name>` for only one, and `lang` for the headings. */
export const USAGE_CSV_PATH = 'staff/api/usage.csv';
/** GET, with `?kiosk=<name>` for only one. */
export const RESULTS_CSV_PATH = 'staff/api/results.csv';
/** DELETE `<this>/<id>` takes a result off the boards for good. */
export const ENTRIES_PATH = 'staff/api/entries';

/** GET. The answer is the latest `Change`s, the newest first. */
export const CHANGES_PATH = 'staff/api/changes';
/** GET for the `DeskSettings`. POST a `SettingsEdit`. */
export const SETTINGS_PATH = 'staff/api/settings';
/** POST `{ version }`. 0 is the state before any settings. */
export const GO_BACK_PATH = 'staff/api/settings/go-back';
/** GET for an `AlertsStatus`. POST to queue a test. */
export const ALERTS_PATH = 'staff/api/alerts';
/** GET, with `?month=YYYY-MM` and `kiosk`, both optional. The answer is a `MonthReport`. */
export const REPORT_PATH = 'staff/api/report';
/** The same, with `lang`. */
export const REPORT_CSV_PATH = 'staff/api/report.csv';

/** A kiosk's clock is wrong when it is further than this from the server's. */
export const CLOCK_TOLERANCE_MS = 15 * 60_000;

export interface KioskStatus {
  name: string;
  revoked: boolean;
  /** By the server's clock. This and the next two are null until the kiosk has told of them. */
  lastContact: number | null;
  clockAheadMs: number | null;
  version: string | null;
  /** Since the last contact. */
  silentMs: number | null;
  faults: Fault[];
  /** As of its last check-in. Release 480edbd tells none. */
  health?: KioskHealth;
  /** It is not checking in, but has been closed ever since. */
  isOffAfterHours?: true;
}

export const KIOSK_ACTIONS = ['add', 'rename', 'replace', 'revoke'] as const;

export interface KioskChange {
  action: (typeof KIOSK_ACTIONS)[number];
  name: string;
  newName?: string;
}

export const MAX_NAME_LENGTH = 40;
const NAME = new RegExp(`^[^\\p{C}\\p{Zl}\\p{Zp}]{1,${MAX_NAME_LENGTH}}$`, 'u');

/** What was typed, as it is stored. Undefined if it cannot be a name. */
export function kioskName(typed: string): string | undefined {
  const name = typed.trim().normalize();
  return NAME.test(name) ? name : undefined;
}

export interface Change {
  at: number;
  /** The user name that came with the password, and its address. Empty for a command. */
  who: string;
  action: KioskChange['action'] | 'settings' | 'goBack' | 'removeScore';
  /** Its name at the time. */
  kiosk?: string;
  /** The new name, the keys that changed, the version gone back to, or the result's id. */
  detail?: string;
  /** Of the settings, if this made one. */
  version?: number;
}

export interface DeskSettings {
  /** 0 until there are any. */
  version: number;
  shared: string;
  own: { name: string; text: string }[];
  history: Change[];
}

export interface SettingsEdit {
  /** Without one, it is of the shared settings. */
  kiosk?: string;
  text: string;
  /** The text that was edited. If that has since changed, the edit is refused. */
  before?: string;
}

export interface AlertsStatus {
  hasWebhook: boolean;
  waiting: number;
  /** Why the last try failed. */
  trouble?: string;
}
