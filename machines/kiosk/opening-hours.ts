import { WEEKDAYS, type OpeningHours } from './settings.ts';

const DAY_MINUTES = 24 * 60;

/** A span's two ends, in minutes after midnight. */
export function endsOf(span: string): [from: number, until: number] {
  const [fromHour = 0, fromMinute = 0, untilHour = 0, untilMinute = 0] = span
    .split(/[:-]/)
    .map(Number);
  return [fromHour * 60 + fromMinute, untilHour * 60 + untilMinute];
}

/** `weekday` counts from Sunday as 0, and `minute` from midnight. */
export function isOpenAt(hours: OpeningHours | null, weekday: number, minute: number): boolean {
  if (!hours) return true;
  const isWithin = (daysAgo: number): boolean =>
    hours[WEEKDAYS.at(weekday - daysAgo) ?? 'sun'].map(endsOf).some(([from, until]) => {
      const time = minute + daysAgo * DAY_MINUTES;
      return time >= from && time < (until > from ? until : until + DAY_MINUTES);
    });
  // Yesterday's span may have run past midnight.
  return isWithin(0) || isWithin(1);
}
