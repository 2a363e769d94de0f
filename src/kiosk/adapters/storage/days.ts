/** The arithmetic of the `days` records, which both storage adapters share. */
import type { Usage } from '../../../../machines/kiosk/requests.ts';
import type { UsageHour } from '../../../../machines/scores/entries.ts';
import {
  NO_USAGE,
  combine,
  isSameUsage,
  minus,
  plus,
  type UsageFigures,
} from '../../../../machines/scores/usage.ts';
import type { TalliedHour } from '../../../protocol/dashboard.ts';
import { localDay } from '../../../scores/calendar.ts';
import { mergedDetails } from './details.ts';
import type { DayRecord } from './records.ts';
import { randomId } from './results.ts';

type HourRecord = DayRecord['hours'][string];

/** Every time zone's hours begin, and its clocks change, on a quarter of an hour. */
const QUARTER_MS = 15 * 60_000;

/** Shares out, by local hour, usage that was counted at the time `at`. */
export function byHour(
  { agoMs = 0, playMs = 0, details: _, ...rest }: Usage,
  at: number,
): UsageHour[] {
  const hours = new Map<string, UsageHour>();
  function add(time: number, figures: Partial<UsageFigures>): void {
    const date = new Date(time);
    const when = { day: localDay(date), hour: date.getHours() };
    const key = `${when.day} ${when.hour}`;
    hours.set(key, { ...when, ...plus(hours.get(key) ?? NO_USAGE, { ...NO_USAGE, ...figures }) });
  }

  const end = at - agoMs;
  for (let from = end - playMs; from < end;) {
    const to = Math.min(end, (Math.floor(from / QUARTER_MS) + 1) * QUARTER_MS);
    add(from, { playMs: to - from });
    from = to;
  }
  add(end, rest);
  return [...hours.values()].filter((hour) => !isSameUsage(hour, NO_USAGE));
}

/**
 * Gives a function that adds usage to its day, and to a tally that only this page writes. A tally
 * only grows, so the dashboard can count it once however many copies it is sent.
 */
export function usageAdder(): (before: DayRecord | undefined, usage: UsageHour) => DayRecord {
  let own: { id: string; figures: UsageFigures } | undefined;
  return (before, { day, hour, ...added }) => {
    const sofar: HourRecord = before?.hours[hour] ?? NO_USAGE;
    const stored = own && sofar.tallies?.[own.id];
    // After a restore the dashboard may have more under this id than storage has.
    if (!own || !stored || !isSameUsage(stored, own.figures)) {
      own = { id: randomId().slice(0, 16), figures: NO_USAGE };
    }
    own.figures = plus(own.figures, added);
    const counts = { ...plus(sofar, added), tallies: { ...sofar.tallies, [own.id]: own.figures } };
    return { ...before, version: 1, day, hours: { ...before?.hours, [hour]: counts } };
  };
}

/** A backup's day together with the device's. What both hold is counted once. */
export function mergedDay(backup: DayRecord, present: DayRecord | undefined): DayRecord {
  const hours = { ...backup.hours };
  for (const [hour, counts] of Object.entries(present?.hours ?? {})) {
    const other = hours[hour];
    hours[hour] = other ? mergedHour(other, counts) : counts;
  }
  const details = mergedDetails(backup, present);
  return { ...backup, hours, ...(details && { details }) };
}

export function mergedHour(one: HourRecord, other: HourRecord): HourRecord {
  const untallied = (hour: HourRecord): UsageFigures =>
    Object.values(hour.tallies ?? {}).reduce(minus, hour);
  const tallies = { ...one.tallies };
  for (const [id, figures] of Object.entries(other.tallies ?? {})) {
    tallies[id] = combine(tallies[id] ?? NO_USAGE, figures, Math.max);
  }
  const rest = combine(untallied(one), untallied(other), Math.max);
  const all = Object.values(tallies);
  return { ...all.reduce(plus, rest), ...(all.length > 0 && { tallies }) };
}

export function talliedHours(days: readonly DayRecord[]): TalliedHour[] {
  return days.flatMap(({ day, hours }) =>
    Object.entries(hours).map(([hour, counts]) => ({ day, hour: Number(hour), ...counts })),
  );
}
