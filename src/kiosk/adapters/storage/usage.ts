import type { InferOutput } from 'valibot';
import type { Usage } from '../../../../machines/kiosk/chart.ts';
import type { UsageHour } from '../../../../machines/scores/entries.ts';
import { localDay } from '../../../scores/calendar.ts';
import { transact } from './database.ts';
import { DayRecord } from './records.ts';

export async function countUsage({ visits = 0, games = 0, playMs = 0 }: Usage): Promise<void> {
  const now = new Date();
  const [day, hour] = [localDay(now), String(now.getHours())];
  await transact(['days'], async (work) => {
    const hours = (await work.read('days', day, DayRecord))?.hours ?? {};
    const before = hours[hour] ?? { visits: 0, games: 0, playMs: 0 };
    hours[hour] = {
      visits: before.visits + visits,
      games: before.games + games,
      playMs: before.playMs + playMs,
    };
    await work.store('days').put({ version: 1, day, hours });
  });
}

export function usageHours(days: readonly InferOutput<typeof DayRecord>[]): UsageHour[] {
  return days.flatMap(({ day, hours }) =>
    Object.entries(hours).map(([hour, counts]) => ({ day, hour: Number(hour), ...counts })),
  );
}
