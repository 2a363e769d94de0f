import { WEEKDAYS, type OpeningHours } from './setting-kinds.ts';

const DAY_MINUTES = 24 * 60;
/** A date with no year is checked and measured in this one, which has a 29 February. */
const LEAP_YEAR = 2000;

/** Its month and day count from 1. Without a year it comes every year. */
export interface CalendarDate {
  year?: number;
  month: number;
  day: number;
}

/** A span's two ends, in minutes after midnight. */
export function endsOf(span: string): [from: number, until: number] {
  const [fromHour = 0, fromMinute = 0, untilHour = 0, untilMinute = 0] = span
    .split(/[:-]/)
    .map(Number);
  return [fromHour * 60 + fromMinute, untilHour * 60 + untilMinute];
}

/** One end of a span, from minutes after midnight. */
export function clockText(minutes: number): string {
  const parts = [Math.floor(minutes / 60), minutes % 60];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

/** The keys that are dates or ranges of them. */
export function datesIn(hours: OpeningHours): string[] {
  return Object.keys(hours).filter((key) => /^\d/.test(key));
}

/** `weekday` counts from Sunday as 0, and `minute` from midnight. Without `date`, only weekdays count. */
export function isOpenAt(
  hours: OpeningHours | null,
  weekday: number,
  minute: number,
  date?: Required<CalendarDate>,
): boolean {
  if (!hours) return true;
  const isWithin = (daysAgo: number, then: CalendarDate | undefined): boolean => {
    const spans = (then && spansOn(hours, then)) ?? hours[WEEKDAYS.at(weekday - daysAgo) ?? 'sun'];
    return spans.map(endsOf).some(([from, until]) => {
      const time = minute + daysAgo * DAY_MINUTES;
      return time >= from && time < (until > from ? until : until + DAY_MINUTES);
    });
  };
  // Yesterday's span may have run past midnight.
  return isWithin(0, date) || isWithin(1, date && dayBefore(date));
}

/** By the local time of the machine that asks. */
export function isOpenOn(hours: OpeningHours | null, time: Date): boolean {
  const date = { year: time.getFullYear(), month: time.getMonth() + 1, day: time.getDate() };
  return isOpenAt(hours, time.getDay(), time.getHours() * 60 + time.getMinutes(), date);
}

/** Of the ranges that hold a date: the shortest, then one with a year, then the last to begin. */
function spansOn(hours: OpeningHours, date: CalendarDate): readonly string[] | undefined {
  const [best] = datesIn(hours)
    .flatMap((key) => {
      const [first = date, last = first] = key.split('..').map(storedDate);
      const isYearly = first.year === undefined;
      const length = daysFrom(first, last);
      const elapsed = daysFrom(first, isYearly ? { ...date, year: undefined } : date);
      return elapsed >= 0 && elapsed <= length ? { key, length, isYearly, elapsed } : [];
    })
    .sort((a, b) => a.length - b.length || +a.isYearly - +b.isYearly || a.elapsed - b.elapsed);
  return best && hours[best.key];
}

function storedDate(text: string): CalendarDate {
  const [day = 0, month = 0, year] = text.split('-').map(Number).reverse();
  return { year, month, day };
}

/** Between dates with no year it counts forwards, through New Year if need be. */
export function daysFrom(first: CalendarDate, last: CalendarDate): number {
  const days = dayNumber(last) - dayNumber(first);
  return first.year === undefined && days < 0 ? days + 366 : days;
}

function dayNumber({ year = LEAP_YEAR, month, day }: CalendarDate): number {
  const past = year - 1;
  let days = 365 * past + Math.floor(past / 4) - Math.floor(past / 100) + Math.floor(past / 400);
  for (let earlier = 1; earlier < month; earlier++) days += daysInMonth(earlier, year);
  return days + day;
}

/** 0 for a month that does not exist. */
export function daysInMonth(month: number, year = LEAP_YEAR): number {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
}

function dayBefore({ year, month, day }: Required<CalendarDate>): CalendarDate {
  if (day > 1) return { year, month, day: day - 1 };
  if (month > 1) return { year, month: month - 1, day: daysInMonth(month - 1, year) };
  return { year: year - 1, month: 12, day: 31 };
}
