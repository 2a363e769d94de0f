/** Days and weeks, in the time zone of the machine that asks. */
import type { Period } from '../../machines/scores/entries.ts';

/** As `YYYY-MM-DD`. */
export function localDay(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The midnight that begins the day so many days after that of `time`. */
export function midnight(time: Date, daysLater = 0): Date {
  return new Date(time.getFullYear(), time.getMonth(), time.getDate() + daysLater);
}

export function periodStart(period: Exclude<Period, 'all'>, now: Date): Date {
  const daysSinceMonday = (now.getDay() + 6) % 7;
  return midnight(now, period === 'today' ? 0 : -daysSinceMonday);
}
