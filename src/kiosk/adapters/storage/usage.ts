/** Visits, games and time played, by local day and hour. */
import type { UsageHour } from '../../../../machines/scores/entries.ts';
import type { StoragePort } from '../../ports.ts';
import { transact, type Work } from './database.ts';
import { byHour, talliedHours, usageAdder } from './days.ts';
import { dayTallies, detailsAdder, detailsIn, monthCounts } from './details.ts';
import { AddedUsage, DayRecord } from './records.ts';
import { randomId } from './results.ts';

/** In the `device` store, the keys of usage that is yet to be added to its days begin with this. */
const ADDED = 'usage ';

const dayWith = usageAdder();
const dayWithDetails = detailsAdder();

export function usageHours(days: readonly DayRecord[]): UsageHour[] {
  return talliedHours(days).map(({ tallies: _tallies, ...hour }) => hour);
}

export function totalsOf(usage: readonly UsageHour[]): { visits: number; games: number } {
  const sum = (figure: 'visits' | 'games'): number =>
    usage.reduce((total, hour) => total + hour[figure], 0);
  return { visits: sum('visits'), games: sum('games') };
}

/** A page that is unloading can still write, but gets no answer to a read. */
function putAtOnce(key: string, record: object | null): Promise<void> {
  return transact([], async (work) => {
    const device = work.store('device');
    const writing = record ? device.put({ version: 1, ...record }, key) : device.delete(key);
    work.commit();
    await writing;
  });
}

async function addToDays(work: Work): Promise<void> {
  const keys = IDBKeyRange.bound(ADDED, `${ADDED}~`);
  const added = await work.readAll('device', AddedUsage, keys);
  for (const hour of added.flatMap(({ hours }) => hours)) {
    await work.store('days').put(dayWith(await work.read('days', hour.day, DayRecord), hour));
  }
  for (const one of added.flatMap(({ details = [] }) => details)) {
    await work.store('days').put(dayWithDetails(await work.read('days', one.day, DayRecord), one));
  }
  if (added.length > 0) await work.store('device').delete(keys);
}

/** Finishes counting whatever a reload cut short. */
export function settleUsage(): Promise<void> {
  return transact(['days'], addToDays);
}

export const countUsage: StoragePort['countUsage'] = async (usage, at = Date.now()) => {
  await putAtOnce(ADDED + randomId(), { hours: byHour(usage, at), details: detailsIn(usage, at) });
  await settleUsage();
};

export const storeVisit: StoragePort['storeVisit'] = (visit) => putAtOnce('visit', visit);

export const readUsage: StoragePort['readUsage'] = (from, to, mostDays) =>
  transact(['days'], async (work) => {
    await addToDays(work);
    return talliedHours(
      await work.readAll('days', DayRecord, IDBKeyRange.bound(from, to), mostDays),
    );
  });

export const readDetails: StoragePort['readDetails'] = (from, to) =>
  transact(['days'], async (work) =>
    dayTallies(await work.readAll('days', DayRecord, IDBKeyRange.bound(from, to))),
  );

export const readTotals: StoragePort['readTotals'] = async () => {
  const isPersistent = 'storage' in navigator && (await navigator.storage.persisted());
  return transact(['results', 'days'], async (work) => {
    await addToDays(work);
    const days = await work.readAll('days', DayRecord);
    const [usage, months] = [usageHours(days), monthCounts(days)];
    const results = await work.store('results').count();
    const setAside = await work.store('unreadable').count();
    return { usage, months, storage: { ...totalsOf(usage), results, setAside, isPersistent } };
  });
};
