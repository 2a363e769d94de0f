import type { InferOutput } from 'valibot';
import type { Usage } from '../../../machines/kiosk/chart.ts';
import { localDay } from '../../scores/calendar.ts';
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

export function usageIn(days: readonly InferOutput<typeof DayRecord>[]): {
  visits: number;
  games: number;
} {
  const hours = days.flatMap((day) => Object.values(day.hours));
  const sum = (figure: 'visits' | 'games'): number =>
    hours.reduce((total, hour) => total + hour[figure], 0);
  return { visits: sum('visits'), games: sum('games') };
}
