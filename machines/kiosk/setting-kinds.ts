/**
 * The kinds of value that a setting can have. A kind gives the value's type and its stored form.
 * The file's reader, the JSON Schema and the staff screen each work by kind, and name no setting.
 */
import * as v from 'valibot';
import { canonicalTag, type Language, type Wording } from './languages.ts';
import type { Phrase } from '../phrase.ts';
import { TURNS, type Turn } from '../plane.ts';
import type { ByGame, VenueChoices } from '../venue-options.ts';

export const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'] as const;
export type Weekday = (typeof WEEKDAYS)[number];

/**
 * For each day, spans such as `09:00-17:30`, in local time. A span that ends before it begins runs
 * past midnight, and a day with none is closed. Any other key is a date, `2027-12-25` or every
 * year's `12-25`, or two of them joined by `..`.
 */
export type OpeningHours = Readonly<
  Record<Weekday, readonly string[]> & Record<string, readonly string[]>
>;

export interface KindOf<Name extends string, Value> {
  kind: Name;
  /** Checks a value that comes back from storage or a backup. */
  stored: v.GenericSchema<Value>;
}

export interface TextKind extends KindOf<'text', string> {
  maxLength: number;
}

export function text(maxLength: number): TextKind {
  return { kind: 'text', maxLength, stored: v.string() };
}

const Tag = v.pipe(
  v.string(),
  v.check((tag) => canonicalTag(tag) === tag),
);

const StoredWording = v.union([v.string(), v.pipe(v.record(Tag, v.string()), v.minEntries(1))]);

export interface WordingKind extends KindOf<'wording', Wording> {
  maxLength: number;
}

/** Text that may be given by language. */
export function wording(maxLength: number): WordingKind {
  return { kind: 'wording', maxLength, stored: StoredWording };
}

/** A language's tag, or `auto`. */
export const firstLanguage: KindOf<'firstLanguage', Language> = {
  kind: 'firstLanguage',
  stored: v.union([v.literal('auto'), Tag]),
};

export const languageList: KindOf<'languageList', readonly Language[]> = {
  kind: 'languageList',
  stored: v.pipe(v.array(Tag), v.minLength(1)),
};

export const THEME_BASES = ['dark', 'light'] as const;
export type ThemeBase = (typeof THEME_BASES)[number];

/** Colours are `#rrggbb`, and the font is a file of the exhibit. */
export interface CustomTheme {
  base: ThemeBase;
  background?: string;
  accent?: string;
  lit?: string;
  font?: string;
}

export type Theme = ThemeBase | CustomTheme;

const Base = v.picklist(THEME_BASES);
const Colour = v.optional(v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/)));
const FileName = v.optional(v.string());

export const theme: KindOf<'theme', Theme> = {
  kind: 'theme',
  stored: v.union([
    Base,
    v.object({ base: Base, background: Colour, accent: Colour, lit: Colour, font: FileName }),
  ]),
};

/** A file's name within the exhibit's folder. */
export const picture: KindOf<'picture', string> = { kind: 'picture', stored: v.string() };

export interface Sponsor {
  image?: string;
  text?: Wording;
}

export const sponsor: KindOf<'sponsor', Sponsor> = {
  kind: 'sponsor',
  stored: v.object({ image: FileName, text: v.optional(StoredWording) }),
};

export interface PictureNames {
  tile?: readonly string[];
  mine?: string;
  flag?: string;
}

export const pictureSet: KindOf<'pictureSet', PictureNames> = {
  kind: 'pictureSet',
  stored: v.object({ tile: v.optional(v.array(v.string())), mine: FileName, flag: FileName }),
};

export interface ChoiceKind<Option = string | number> extends KindOf<'choice', Option> {
  options: readonly Option[];
}

export function choice<const Option extends string | number>(
  options: readonly Option[],
): ChoiceKind<Option> {
  return { kind: 'choice', options, stored: v.picklist(options) };
}

export const turn: KindOf<'turn', Turn> = { kind: 'turn', stored: v.picklist(TURNS) };

interface Range {
  min: number;
  max: number;
  /** What one press on the staff screen adds. By default 1. */
  step?: number;
  /** What the first press sets, when the value is null. By default `min`. */
  first?: number;
}

export interface NumberKind extends KindOf<'number', number>, Required<Range> {
  isWhole: boolean;
}

export function decimal({ min, max, step = 1, first = min }: Range): NumberKind {
  const stored = v.pipe(v.number(), v.minValue(min), v.maxValue(max));
  return { kind: 'number', isWhole: false, min, max, step, first, stored };
}

export function wholeNumber(range: Range): NumberKind {
  return { ...decimal(range), isWhole: true };
}

export const onOrOff: KindOf<'onOrOff', boolean> = { kind: 'onOrOff', stored: v.boolean() };

/** Games by name, in order. */
export const gameList: KindOf<'gameList', readonly string[]> = {
  kind: 'gameList',
  stored: v.array(v.string()),
};

/** What the venue has chosen for each game, among the options that the game declares. */
export const choicesByGame: KindOf<'choicesByGame', ByGame<VenueChoices>> = {
  kind: 'choicesByGame',
  stored: v.record(
    v.string(),
    v.record(v.string(), v.union([v.string(), v.boolean(), v.array(v.string())])),
  ),
};

const Spans = v.array(v.pipe(v.string(), v.regex(/^\d\d:\d\d-\d\d:\d\d$/)));

export const weeklyHours: KindOf<'weeklyHours', OpeningHours> = {
  kind: 'weeklyHours',
  stored: v.objectWithRest(v.entriesFromList(WEEKDAYS, Spans), Spans),
};

/** As `HH:MM`. */
export const timeOfDay: KindOf<'timeOfDay', string> = { kind: 'timeOfDay', stored: v.string() };

/** It ends in a slash. */
export const webAddress: KindOf<'webAddress', string> = { kind: 'webAddress', stored: v.string() };

/** The kinds for which the staff screen has a control. */
export type StaffKind =
  | TextKind
  | WordingKind
  | typeof firstLanguage
  | typeof theme
  | ChoiceKind
  | typeof turn
  | NumberKind
  | typeof onOrOff
  | typeof gameList
  | typeof weeklyHours;

export type Kind =
  | StaffKind
  | typeof languageList
  | typeof picture
  | typeof sponsor
  | typeof pictureSet
  | typeof choicesByGame
  | typeof timeOfDay
  | typeof webAddress;

export type ValueOf<K extends Kind> = v.InferOutput<K['stored']>;

export type SettingsPage = 'play' | 'kiosk';

interface Facts<K extends Kind> {
  /** A setting takes null only if that is its default. */
  default: ValueOf<K> | null;
  /** Where staff can change it. Without one, only the file can. */
  page?: K extends StaffKind ? SettingsPage : never;
  /** Only the kiosk's own file can set it, and never a dashboard. */
  isLocal?: true;
  /** What an editor shows, through the JSON Schema. */
  description: string;
}

export type SettingRow = Kind & Facts<Kind>;

export function setting<K extends Kind, const F extends Facts<K>>(kind: K, facts: F): K & F {
  return { ...kind, ...facts };
}

/** It has no default, stored form or staff control, so no chart, log or backup comes to hold it. */
export interface SecretRow {
  kind: 'secret';
  pattern: RegExp;
  description: string;
  /** What is said of a value that does not match. */
  mustBe: Phrase;
  /** What is said of it in a file that anyone can read. */
  onTheDevice: Phrase;
}

export function secret(facts: Omit<SecretRow, 'kind'>): SecretRow {
  return { kind: 'secret', ...facts };
}

export type Row = SettingRow | SecretRow;
