/** What a venue can set. docs/settings.md describes each key. */

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

export const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'] as const;
export type Weekday = (typeof WEEKDAYS)[number];

/**
 * For each day, spans such as `09:00-17:30`, in local time. A span that ends before it begins runs
 * past midnight, and a day with none is closed.
 */
export type OpeningHours = Readonly<Record<Weekday, readonly string[]>>;

export interface Settings {
  title: string;
  /** `auto` follows the browser. */
  language: Language | 'auto';
  /** By name, in the menu's order. Null offers them all. */
  games: readonly string[] | null;
  idleSeconds: number;
  /** From 0 to 100. */
  volume: number;
  /** The screen's diagonal. */
  screenInches: number | null;
  showCharts: boolean;
  /** Null is always open. */
  openingHours: OpeningHours | null;
  /** When the launcher restarts its browser, as `HH:MM`. */
  restartAt: string;
  /** Where results are uploaded. It ends in a slash. */
  dashboard: string | null;
}

/** Kept apart from `Settings`, so that no chart, log or backup can come to hold one. */
export interface Secrets {
  /** Four to eight digits. */
  staffPin?: string;
  /** As `gridlight dashboard token issue` printed it. */
  dashboardToken?: string;
}

export const DEFAULT_SETTINGS: Settings = {
  title: 'Gridlight',
  language: 'auto',
  games: null,
  idleSeconds: 90,
  volume: 70,
  screenInches: null,
  showCharts: true,
  openingHours: null,
  restartAt: '03:30',
  dashboard: null,
};

export const TOKEN_PATTERN = /^[\w-]{20,64}$/;

export const SETTING_LIMITS = {
  titleLength: 40,
  idleSeconds: { min: 5, max: 3600 },
  volume: { min: 0, max: 100 },
  screenInches: { min: 4, max: 120 },
  pinLength: { min: 4, max: 8 },
} as const;
