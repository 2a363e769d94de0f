/** All data as one JSON document. It never holds the PIN or the dashboard's token. */
import { clearBacklog } from './backlog.ts';
import { transact } from './database.ts';
import { readIn } from './device.ts';
import type { Rankings } from './ranks.ts';
import { BestRecord, DayRecord, PAGE_SIZE, ResultRecord, type Backup } from './records.ts';
import { removedIds } from './results.ts';

export async function makeBackup(rankings: Rankings): Promise<Blob> {
  // Or it would lack what a restore has yet to file.
  await clearBacklog(rankings);
  const head = await transact(
    ['bests', 'days', 'removals'],
    async (work): Promise<Omit<Backup, 'results'>> => ({
      format: 'gridlight-backup',
      version: 1,
      madeAt: Date.now(),
      bests: await work.readAll('bests', BestRecord),
      days: await work.readAll('days', DayRecord),
      settings: (await readIn(work, 'settings')) ?? { version: 1, values: {} },
      removed: await removedIds(work),
    }),
  );
  const pages: Blob[] = [];
  for (let range: IDBKeyRange | undefined, isOver = false; !isOver;) {
    const [last, results] = await transact(
      ['results'],
      async (work) =>
        [
          (await work.store('results').getAllKeys(range, PAGE_SIZE))[PAGE_SIZE - 1],
          await work.readAll('results', ResultRecord, range, PAGE_SIZE),
        ] as const,
    );
    const items = JSON.stringify(results).slice(1, -1);
    if (items) pages.push(new Blob([pages.length > 0 ? ',' : '', items]));
    isOver = last === undefined;
    if (last !== undefined) range = IDBKeyRange.lowerBound(last, true);
  }
  return new Blob([JSON.stringify(head).slice(0, -1), ',"results":[', ...pages, ']}']);
}
