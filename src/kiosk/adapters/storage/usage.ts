/** Visits, games and time played, by local day and hour. */
import type { Usage } from '../../../../machines/kiosk/requests.ts';
import type { UsageHour } from '../../../../machines/scores/entries.ts';
import { localDay } from '../../../scores/calendar.ts';
import type { StoragePort } from '../../ports.ts';
import { transact } from './database.ts';
import { DayRecord } from './records.ts';

export function dayWith(
  before: DayRecord | undefined,
  now: Date,
  { visits = 0, games = 0, playMs = 0 }: Usage,
): DayRecord {
  const hour = now.getHours();
  const sofar = before?.hours[hour] ?? { visits: 0, games: 0, playMs: 0 };
  const counts = {
    visits: sofar.visits + visits,
    games: sofar.games + games,
    playMs: sofar.playMs + playMs,
  };
  return { version: 1, day: localDay(now), hours: { ...before?.hours, [hour]: counts } };
}

export function usageHours(days: readonly DayRecord[]): UsageHour[] {
  return days.flatMap(({ day, hours }) =>
    Object.entries(hours).map(([hour, counts]) => ({ day, hour: Number(hour), ...counts })),
  );
}

export function totalsOf(usage: readonly UsageHour[]): { visits: number; games: number } {
  const sum = (figure: 'visits' | 'games'): number =>
    usage.reduce((total, hour) => total + hour[figure], 0);
  return { visits: sum('visits'), games: sum('games') };
}

export async function countUsage(usage: Usage): Promise<void> {
  const now = new Date();
  await transact(['days'], async (work) => {
    const before = await work.read('days', localDay(now), DayRecord);
    await work.store('days').put(dayWith(before, now, usage));
  });
}

export const readUsage: StoragePort['readUsage'] = (from, to, mostDays) =>
  transact(['days'], async (work) =>
    usageHours(await work.readAll('days', DayRecord, IDBKeyRange.bound(from, to), mostDays)),
  );

export const readTotals: StoragePort['readTotals'] = async () => {
  const isPersistent = 'storage' in navigator && (await navigator.storage.persisted());
  return transact(['results', 'days'], async (work) => {
    const usage = usageHours(await work.readAll('days', DayRecord));
    const results = await work.store('results').count();
    const setAside = await work.store('unreadable').count();
    return { usage, storage: { ...totalsOf(usage), results, setAside, isPersistent } };
  });
};
