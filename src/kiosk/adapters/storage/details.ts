/** A day's details for the month's report, as both storage adapters keep them. */
import { dequal } from 'dequal';
import type { Usage } from '../../../../machines/kiosk/requests.ts';
import { latestOf, sumOf, type Counts } from '../../../../machines/scores/counts.ts';
import type { DayTally } from '../../../protocol/dashboard.ts';
import { localDay } from '../../../scores/calendar.ts';
import type { DayRecord } from './records.ts';
import { randomId } from './results.ts';

type Added = Omit<DayTally, 'id'>;

/** Those of usage that was counted at the time `at`, with their day. */
export function detailsIn({ details, agoMs = 0 }: Usage, at: number): Added[] {
  return details ? [{ day: localDay(new Date(at - agoMs)), counts: details }] : [];
}

/** Gives a function that adds details to a tally that only this page writes, as for an hour. */
export function detailsAdder(): (before: DayRecord | undefined, added: Added) => DayRecord {
  let own: { id: string; counts: Counts } | undefined;
  return (before, { day, counts }) => {
    if (!own || !dequal(before?.details?.[own.id], own.counts)) {
      own = { id: randomId().slice(0, 16), counts: {} };
    }
    own.counts = sumOf([own.counts, counts]);
    const details = { ...before?.details, [own.id]: own.counts };
    return { version: 1, day, hours: {}, ...before, details };
  };
}

/** What both hold is counted once. */
export function mergedDetails(one?: DayRecord, other?: DayRecord): DayRecord['details'] {
  const ids = Object.keys({ ...one?.details, ...other?.details });
  const latest = (id: string): Counts =>
    latestOf([one, other].map((day) => day?.details?.[id] ?? {}));
  return ids.length > 0 ? Object.fromEntries(ids.map((id) => [id, latest(id)])) : undefined;
}

export function dayTallies(days: readonly DayRecord[]): DayTally[] {
  return days.flatMap(({ day, details = {} }) =>
    Object.entries(details).map(([id, counts]) => ({ day, id, counts })),
  );
}

/** By `YYYY-MM`. */
export function monthCounts(days: readonly DayRecord[]): Record<string, Counts> {
  const parts: Record<string, Counts[]> = {};
  for (const { day, hours, details = {} } of days) {
    const month = (parts[day.slice(0, 7)] ??= []);
    month.push(...Object.values(details));
    for (const [hour, { visits, games }] of Object.entries(hours)) {
      month.push({ visits, games, [`hour ${hour}`]: visits });
    }
  }
  return Object.fromEntries(Object.entries(parts).map(([month, all]) => [month, sumOf(all)]));
}
