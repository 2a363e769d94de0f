/** Messages, numbers, times and lists as a language writes them. */
import { IntlMessageFormat, type Formatters } from 'intl-messageformat';
import type { Language } from './tags.ts';

/** Making an Intl format takes far longer than using one. */
function cached<Options, Format>(
  make: (locale: string, options?: Options) => Format,
): (language?: unknown, options?: Options) => Format {
  const made = new Map<string, Format>();
  return (language, options) => {
    const key = JSON.stringify([language, options]);
    // Latin digits in every language, as on the boards.
    const format = made.get(key) ?? make(`${String(language)}-u-nu-latn`, options);
    made.set(key, format);
    return format;
  };
}

/** Four digits are not grouped, so that a score reads as it does on its counter. */
const getNumberFormat = cached(
  (locale, options?: object) => new Intl.NumberFormat(locale, { useGrouping: 'min2', ...options }),
);

const CLOCK = { calendar: 'gregory', numberingSystem: 'latn', hourCycle: 'h23' } as const;

const FORMATTERS: Formatters = {
  getNumberFormat,
  getDateTimeFormat: cached(
    (locale, options?: Intl.DateTimeFormatOptions) =>
      new Intl.DateTimeFormat(locale, { ...CLOCK, ...options }),
  ),
  getPluralRules: cached(
    (locale, options?: Intl.PluralRulesOptions) => new Intl.PluralRules(locale, options),
  ),
};

const getListFormat = cached((locale) => new Intl.ListFormat(locale, { style: 'narrow' }));

/** ICU would take these for the start of a quotation, and drop them: `l'{game}`, `'<b>`. */
const PLAIN_APOSTROPHE = /(?<=\p{Script=Latin})'(?=[{}#])|(?<!')'(?=[<>])/gu;

/** Throws a `SyntaxError` for what is not ICU. Tags such as `<b>` are plain text. */
export function compile(message: string, language: Language): IntlMessageFormat {
  const options = { ignoreTag: true, formatters: FORMATTERS };
  return new IntlMessageFormat(message.replace(PLAIN_APOSTROPHE, "''"), language, {}, options);
}

export function numberText(
  value: number,
  language: Language,
  options?: Intl.NumberFormatOptions,
): string {
  return getNumberFormat(language, options).format(value);
}

export function listText(items: readonly string[], language: Language): string {
  return getListFormat(language).format(items);
}

/** On the 24-hour clock. */
export function dateText(
  time: Date | number | string,
  language: Language,
  options: Intl.DateTimeFormatOptions,
): string {
  // Not a cached format, which would miss a change of the device's time zone.
  return new Date(time).toLocaleString(language, { ...CLOCK, ...options });
}

/** A date and a time. */
export function timeText(
  time: number | string,
  language: Language,
  dateStyle: 'medium' | 'short' = 'medium',
): string {
  return dateText(time, language, { dateStyle, timeStyle: 'short' });
}

/** For a message's `{seconds}`. Rounded down to a tenth, to agree with the timer. */
export function inSeconds(ms: number): number {
  return Math.floor(ms / 100) / 10;
}

/** Such as 2:05. */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
