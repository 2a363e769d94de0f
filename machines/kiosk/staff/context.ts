/** What the staff chart remembers, and what it asks its host for. */
import type { Cause, Explanation } from '../../cause.ts';
import type { Language, Settings } from '../settings.ts';
import type { Counts } from '../../scores/counts.ts';
import type { UsageHour } from '../../scores/entries.ts';

/** A PIN or a token travels as a function, which no inspector, viewer or log can print. */
export type Pin = () => string;

export const STAFF_PAGES = [
  'play',
  'kiosk',
  'test',
  'health',
  'data',
  'scores',
  'usage',
  'dashboard',
] as const;
export type StaffPage = (typeof STAFF_PAGES)[number];

/** The pages whose facts can change while staff look at them. */
export const LIVE_PAGES: readonly StaffPage[] = ['health', 'data', 'usage', 'dashboard'];

export interface Fault extends Cause {
  /** Milliseconds since 1970. */
  at: number;
}

export interface SettingsWhy extends Explanation {
  /** The file that the phrase names, if the problem is not in the settings file. */
  file?: string;
}

export interface Totals {
  results: number;
  visits: number;
  games: number;
}

/** The troubles that the staff screen can put into its own words. */
export type TroubleKind =
  | 'unreachable'
  | 'timeout'
  | 'noToken'
  | 'badToken'
  | 'mixedContent'
  | 'localNetwork'
  | 'insecurePage';

export interface DashboardReport {
  address: string;
  /** Where the token comes from. Absent when storage cannot be read. */
  token?: 'file' | 'device' | 'none';
  /** Of the dashboard's settings that are in force, on a managed kiosk. 0 is none yet. */
  settingsVersion?: number;
  lastContact?: number;
  /** Why the last request failed, if it did. */
  trouble?: string;
  troubleKind?: TroubleKind;
  troubleWhy?: Explanation;
  /** These two are absent when storage cannot be read. */
  waiting?: number;
  refused?: number;
}

export interface Report {
  /** The defaults, overridden by the settings file, and that by the dashboard. */
  fileSettings: Settings;
  /** The keys that the dashboard has set. */
  managedKeys?: readonly string[];
  /** What staff have changed. */
  overrides: Partial<Settings>;
  settingsProblems: readonly string[];
  /** What explains each of those. */
  settingsWhy?: readonly SettingsWhy[];
  /** Newest first. */
  faults: readonly Fault[];
  version: string;
  /** Absent when storage cannot be read. */
  storage?: Totals & { isPersistent: boolean; setAside: number };
  usage?: readonly UsageHour[];
  /** By `YYYY-MM`. */
  months?: Readonly<Record<string, Counts>>;
  /** Absent on a kiosk that has none. */
  dashboard?: DashboardReport;
  /** Absent on a static host. */
  launcher?: {
    uptimeSeconds: number;
    restarts: number;
    lastBackup: string | null;
    storageProblem?: string;
    backupProblem?: string;
    storageWhy?: Explanation;
    backupWhy?: Explanation;
  };
}

/** A backup that has passed every check. The host keeps its contents behind `restore`. */
export interface CheckedBackup extends Totals {
  madeAt: number;
  restore: () => Promise<void>;
}

export interface UsageExport {
  /** Names the kiosk in each row. */
  title: string;
  language: Language;
  /** The columns' names in that language. */
  headings?: readonly string[];
  /** A month's report as the page has written it, to save instead. Its name is `YYYY-MM`. */
  month?: { name: string; extension: 'csv' | 'html'; text: string };
}

export type Notice =
  | { kind: 'wrongPin' | 'pinsDiffer' | 'restored' }
  | { kind: 'backedUp' | 'exported'; file?: string }
  | ({ kind: 'badBackup' | 'failed'; cause: string } & Explanation);

export interface StaffContext {
  hasPin: boolean;
  /** A new PIN, until it has been entered again. */
  newPin: Pin | null;
  waitMs: number;
  page: StaffPage;
  report: Report | null;
  backup: CheckedBackup | null;
  notice: Notice | null;
}

export function initialContext({ hasPin } = { hasPin: true }): StaffContext {
  return {
    hasPin,
    newPin: null,
    waitMs: 0,
    page: 'play',
    report: null,
    backup: null,
    notice: null,
  };
}

const FREE_TRIES = 2;
const MAX_WAIT_MS = 15 * 60_000;

/** The first two wrong tries cost a second each. After that the wait starts at 10 s and doubles. */
export function waitAfter(wrongTries: number): number {
  if (wrongTries <= FREE_TRIES) return Math.min(wrongTries, 1) * 1000;
  return Math.min(10_000 * 2 ** (wrongTries - FREE_TRIES - 1), MAX_WAIT_MS);
}

export function reportOf({ report }: StaffContext): Report {
  if (!report) throw new Error('The report has not been read');
  return report;
}

export function settingsIn({ fileSettings, overrides }: Report): Settings {
  return { ...fileSettings, ...overrides };
}

/** Those on offer, and the one in which visits start. */
export function languagesIn(report: Report): Language[] {
  const { language, languages } = settingsIn(report);
  return [...new Set([...languages, ...(language === 'auto' ? [] : [language])])];
}

/** The overrides after a change. One that equals the file is dropped, so later edits to it apply. */
export function overridesAfter(report: Report, change: Partial<Settings>): Partial<Settings> {
  const differing = Object.entries({ ...report.overrides, ...change }).filter(
    ([key, value]) =>
      JSON.stringify(value) !== JSON.stringify(report.fileSettings[key as keyof Settings]),
  );
  return Object.fromEntries(differing);
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}
