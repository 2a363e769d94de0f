/** Times of day and spans of them, from the ways people write them to `HH:MM`. */
import type { Node } from 'jsonc-parser';
import { clockText } from '../../machines/kiosk/opening-hours.ts';
import { phrase } from '../locales/say.ts';
import { Mistake } from './mistake.ts';
import { wordOf } from './syntax.ts';

const HOUR = 60;
const NOON = 12 * HOUR;
const DAY = 24 * HOUR;

/** Between the ends of a range. Word processors turn a hyphen into one of the longer dashes. */
export const THROUGH = /[-‐–—−~〜]|\b(?:to|until)\b/;

const TIME = /^(\d\d?)(?:(?:[:.]| ?h ?)([0-5]\d))? ?(?:([ap])\.? ?m\.?|h|hrs|uhr)?$/;

/** It has always meant the 24-hour clock, and is the stored form. */
const PLAIN_SPAN = /^\d\d?:\d\d *[-–—] *\d\d?:\d\d$/;

interface Time {
  minutes: number;
  /** `unsure` for one such as `5:30`, which could be on either. */
  clock: 12 | 24 | 'unsure';
}

function timeOf(text: string): Time | undefined {
  if (/^(12 ?)?(noon|midday)$/.test(text)) return { minutes: NOON, clock: 24 };
  if (/^(12 ?)?midnight$/.test(text)) return { minutes: 0, clock: 24 };
  const [, hours, minutes = '0', half] = TIME.exec(text) ?? [];
  if (hours === undefined) return undefined;
  const hour = Number(hours);
  const couldBeTwelve = hour >= 1 && hour <= 12;
  const total = hour * HOUR + Number(minutes);
  if (half) {
    return couldBeTwelve
      ? { minutes: (total % NOON) + (half === 'p' ? NOON : 0), clock: 12 }
      : undefined;
  }
  const isUnsure = couldBeTwelve && !/^0|h/.test(text);
  return total > DAY ? undefined : { minutes: total, clock: isUnsure ? 'unsure' : 24 };
}

export function readTime(node: Node): string {
  const time = timeOf(wordOf(node));
  if (time && time.minutes < DAY) return clockText(time.minutes);
  throw new Mistake(phrase('settings.value.time'), node);
}

/** Only in a span are four digits a time. Alone they might be a misplaced PIN. */
function endOf(written: string, isLast: boolean): Time | undefined {
  const text = written.trim().replace(/^(\d\d)(\d\d)$/, '$1h$2');
  const time = timeOf(text);
  // "00:00" is kept as it was written.
  const endsTheDay = isLast && time?.minutes === 0 && !text.startsWith('0');
  return endsTheDay ? { ...time, minutes: DAY } : time;
}

type Ends = readonly [from: number, until: number];

/** What a span most likely means, or nothing if it might well mean something else. */
function meaningOf(start: Time, end: Time): Ends | undefined {
  if (start.clock !== 12 && end.clock !== 12) {
    // As in "9-5", and in "1-5".
    const wraps = end.minutes <= start.minutes && start.minutes < NOON + HOUR;
    const isSmallHours = start.clock === 'unsure' && start.minutes < 6 * HOUR;
    const isUnclear = end.clock === 'unsure' && (wraps || isSmallHours);
    return isUnclear ? undefined : [start.minutes, end.minutes];
  }
  const readings = ({ minutes, clock }: Time): number[] =>
    clock === 'unsure' ? [minutes, (minutes + NOON) % DAY] : [minutes];
  const lengthOf = ([from, until]: Ends): number => (until - from + DAY) % DAY || DAY;
  const [shorter, longer] = readings(start)
    .flatMap((from) => readings(end).map((until): Ends => [from, until]))
    .sort((a, b) => lengthOf(a) - lengthOf(b));
  // "9-5pm" and "2-4pm" are clear, but "9-10pm" may be a long day.
  const isLongDay = longer && longer[0] >= 7 * HOUR && longer[0] < NOON && longer[1] > longer[0];
  return isLongDay ? undefined : shorter;
}

/** As `HH:MM-HH:MM`. `text` is in plain form. */
export function readSpan(text: string, at: { offset: number }): string {
  if (/^(24\/7|24 ?h(ours)?|all day)$/.test(text)) return '00:00-24:00';
  const [from = '', to = '', ...rest] = text.split(THROUGH);
  const [start, end] = [endOf(from, false), endOf(to, true)];
  if (!start || !end || start.minutes === DAY || rest.length > 0) {
    throw new Mistake(phrase('settings.hours.span'), at);
  }
  const ends = PLAIN_SPAN.test(text) ? [start.minutes, end.minutes] : meaningOf(start, end);
  if (!ends) throw new Mistake(phrase('settings.hours.unclearSpan'), at);
  if (ends[0] === ends[1]) throw new Mistake(phrase('settings.hours.emptySpan'), at);
  return ends.map(clockText).join('-');
}
