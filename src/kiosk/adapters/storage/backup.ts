/** All data as one JSON document. It never holds the PIN or the dashboard's token. */
import type { GenericSchema } from 'valibot';
import type { Rankings } from '../../ports.ts';
import { clearBacklog } from './backlog.ts';
import { transact, type StoreName } from './database.ts';
import { readIn } from './device.ts';
import { BestRecord, DayRecord, PAGE_SIZE, ResultRecord, type Backup } from './records.ts';
import { removedIds } from './results.ts';

export async function makeBackup(rankings: Rankings): Promise<Blob> {
  // Results that are still in the backlog would be missing from the backup.
  await clearBacklog(rankings);
  const head = await transact(
    ['bests', 'removals'],
    async (work): Promise<Omit<Backup, 'days' | 'results'>> => ({
      format: 'gridlight-backup',
      version: 1,
      madeAt: Date.now(),
      bests: await work.readAll('bests', BestRecord),
      settings: { version: 1, values: (await readIn(work, 'settings'))?.values ?? {} },
      removed: await removedIds(work),
    }),
  );
  return new Blob([
    JSON.stringify(head).slice(0, -1),
    ',"days":',
    await listOf('days', DayRecord),
    ',"results":',
    await listOf('results', ResultRecord),
    '}',
  ]);
}

/** A whole store as a JSON list, read a page to a transaction. */
async function listOf<Value>(name: StoreName, schema: GenericSchema<Value>): Promise<Blob> {
  const pages: Blob[] = [];
  for (let range: IDBKeyRange | undefined, isOver = false; !isOver;) {
    const [last, records] = await transact(
      [name],
      async (work) =>
        [
          (await work.store(name).getAllKeys(range, PAGE_SIZE))[PAGE_SIZE - 1],
          await work.readAll(name, schema, range, PAGE_SIZE),
        ] as const,
    );
    const items = JSON.stringify(records).slice(1, -1);
    if (items) pages.push(new Blob([pages.length > 0 ? ',' : '', items]));
    isOver = last === undefined;
    if (last !== undefined) range = IDBKeyRange.lowerBound(last, true);
  }
  return new Blob(['[', ...pages, ']']);
}
