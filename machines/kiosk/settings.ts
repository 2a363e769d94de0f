/**
 * What a venue can set, one row to a key. A setting's type, default, reader, stored form, JSON
 * Schema and staff control all follow from its row. docs/settings.md says how to add one.
 */
import * as v from 'valibot';
import { SEATS } from '../match/context.ts';
import { matchLanguage, type Language } from './languages.ts';
import {
  choice,
  choicesByGame,
  decimal,
  firstLanguage,
  gameList,
  languageList,
  onOrOff,
  picture,
  pictureSet,
  secret,
  setting,
  sponsor,
  theme,
  timeOfDay,
  turn,
  webAddress,
  weeklyHours,
  wholeNumber,
  wording,
  type Row,
  type SecretRow,
  type SettingRow,
  type ValueOf,
} from './setting-kinds.ts';

export { WEEKDAYS, type OpeningHours, type Weekday } from './setting-kinds.ts';

export type { CustomTheme, PictureNames, Sponsor, Theme, ThemeBase } from './setting-kinds.ts';
export { titleIn, type Language, type Wording } from './languages.ts';

/** What visitors are offered unless the venue says otherwise. */
export const LANGUAGES = ['en', 'zh'] as const;

export const PIN_LENGTH = { min: 4, max: 8 } as const;
export const TOKEN_PATTERN = /^[\w-]{20,64}$/;

/** In the order of the staff screen's pages, and of what `check-config` prints. */
export const SETTINGS_TABLE = {
  title: setting(wording(40), {
    default: 'Gridlight',
    page: 'kiosk',
    description: 'Shown on the attract screen and the menu. One text, or one for each language.',
  }),
  theme: setting(theme, {
    default: 'dark',
    page: 'kiosk',
    description: '"dark", "light", or up to three colours and a font on either of them.',
  }),
  logo: setting(picture, {
    default: null,
    description: 'A picture in the exhibit folder, shown with the title.',
  }),
  sponsor: setting(sponsor, {
    default: null,
    description: "A sponsor's image and line, on the attract screen.",
  }),
  pictures: setting(pictureSet, {
    default: null,
    description: 'Pictures in the exhibit folder for lit tiles, mines and flags.',
  }),
  rotate: setting(turn, {
    default: 0,
    // First on the page that opens first, so that staff need read nothing on their way to it.
    page: 'play',
    description: 'Turns the whole page clockwise, for a screen on its side or upside down.',
  }),
  languages: setting(languageList, {
    default: LANGUAGES,
    description: 'The languages that visitors are offered, in order.',
  }),
  language: setting(firstLanguage, {
    default: 'auto',
    page: 'play',
    description: 'The language in which each visit starts. "auto" follows the browser.',
  }),
  games: setting(gameList, {
    default: null,
    page: 'play',
    description: 'The games on the menu, in order. null offers them all.',
  }),
  gameOptions: setting(choicesByGame, {
    default: null,
    description: 'By game: its default mode, the boards on offer, and the like.',
  }),
  skipMenu: setting(onOrOff, {
    default: false,
    description: 'With one game on offer, a touch on the attract screen starts it.',
  }),
  players: setting(wholeNumber({ min: 1, max: SEATS.max }), {
    default: 2,
    description: 'The most seats in a match. 1 offers none, and a small screen offers fewer.',
  }),
  seating: setting(choice(['wall', 'table']), {
    default: 'wall',
    description: 'On a "wall" seats stand side by side. On a "table" each faces its own edge.',
  }),
  idleSeconds: setting(wholeNumber({ min: 5, max: 3600, step: 15 }), {
    default: 90,
    page: 'play',
    description: 'Seconds without a touch before the reset warning. Doubled inside a game.',
  }),
  volume: setting(wholeNumber({ min: 0, max: 100, step: 10 }), {
    default: 70,
    page: 'kiosk',
    description: '0 is silent.',
  }),
  screenInches: setting(decimal({ min: 4, max: 120, first: 22 }), {
    default: null,
    page: 'kiosk',
    description: "The screen's diagonal, to size controls for fingers.",
  }),
  showCharts: setting(onOrOff, {
    default: true,
    page: 'play',
    description: 'Whether visitors can open the statecharts.',
  }),
  reach: setting(choice(['full', 'low']), {
    default: 'full',
    page: 'play',
    description: '"low" starts each visit with the board and the controls in the lower half.',
  }),
  openingHours: setting(weeklyHours, {
    default: null,
    page: 'kiosk',
    description: 'Outside these hours the screen is black until touched. null is always open.',
  }),
  touchDebounceMs: setting(wholeNumber({ min: 0, max: 100, step: 10 }), {
    default: 0,
    page: 'kiosk',
    description: 'For a panel that drops out: a touch that returns within this time never lifted.',
  }),
  restartAt: setting(timeOfDay, {
    default: '03:30',
    description: 'When the launcher restarts its browser each night, in local time.',
  }),
  keepDays: setting(wholeNumber({ min: 1, max: 36_500 }), {
    default: null,
    description: 'Results older than this are deleted, but for the top tens. null keeps them all.',
  }),
  staffPin: secret({
    pattern: new RegExp(`^[0-9]{${PIN_LENGTH.min},${PIN_LENGTH.max}}$`),
    description: 'Opens the staff screen, which is off without it. Ignored on a static host.',
    mustBe: { key: 'settings.staffPin.mustBe', values: PIN_LENGTH },
    onTheDevice: { key: 'settings.staffPin.onTheDevice' },
  }),
  dashboard: setting(webAddress, {
    default: null,
    isLocal: true,
    description: 'The address of a dashboard, to which results are uploaded.',
  }),
  managed: setting(onOrOff, {
    default: false,
    isLocal: true,
    description: "true takes settings from the dashboard, which then outrank this file's.",
  }),
  dashboardToken: secret({
    pattern: TOKEN_PATTERN,
    description: "This kiosk's token for the dashboard. Ignored on a static host.",
    mustBe: { key: 'settings.dashboardToken.mustBe' },
    onTheDevice: { key: 'settings.dashboardToken.onTheDevice' },
  }),
} satisfies Record<string, Row>;

type Table = typeof SETTINGS_TABLE;

/** Any key that a file can set. */
export type Key = keyof Table;

/** The keys whose rows have this shape. */
export type KeyWhere<Shape> = { [K in Key]: Table[K] extends Shape ? K : never }[Key];

export type Settings = {
  [K in KeyWhere<SettingRow>]: ValueOf<Table[K]> | Extract<Table[K]['default'], null>;
};

export type Secrets = Partial<Record<KeyWhere<SecretRow>, string>>;

export const KEYS = Object.keys(SETTINGS_TABLE) as Key[];

/** Whether a dashboard may set it. */
export function isManageable(key: Key): boolean {
  const row: Row = SETTINGS_TABLE[key];
  return row.kind !== 'secret' && !row.isLocal;
}

/** Makes one thing from each row that is not a secret. */
function fromSettingRows<Made>(make: (row: SettingRow) => Made): Record<string, Made> {
  return Object.fromEntries(
    Object.entries<Row>(SETTINGS_TABLE).flatMap(([key, row]) =>
      row.kind === 'secret' ? [] : [[key, make(row)]],
    ),
  );
}

export const DEFAULT_SETTINGS = fromSettingRows((row) => row.default) as Settings;

/** Where a visit starts, in a browser that prefers these languages. */
export function startingLanguage(
  { language, languages }: Pick<Settings, 'language' | 'languages'>,
  preferred: readonly string[],
): Language {
  if (language !== 'auto') return language;
  // With the default pair, a browser in French starts in English even if it also lists Chinese.
  const asked = languages.join() === LANGUAGES.join() ? preferred.slice(0, 1) : preferred;
  return asked.map((tag) => matchLanguage(tag, languages)).find(Boolean) ?? languages[0] ?? 'en';
}

/** Any of the settings, as storage and backups hold them. Parsing drops every other key. */
export const StoredSettings: v.GenericSchema<Partial<Settings>> = v.object(
  fromSettingRows((row) => v.optional(row.default === null ? v.nullable(row.stored) : row.stored)),
);
