/** A restore is one transaction, which leaves the results in the backlog. */
import { addToBacklog } from './backlog.ts';
import type { PagedBackup, Reply } from './backup-worker.ts';
import { raiseBest } from './bests.ts';
import { transact, type StoreName, type Work } from './database.ts';
import { readIn } from './device.ts';
import { DayRecord, PAGE_SIZE } from './records.ts';

const REPLACED = ['bests', 'days', 'results', 'ranks', 'outbox', 'backlog'] as const;

/** Gives the backup, or what is wrong with it. It rejects only if it could not tell. */
export function readBackup(file: Blob): Promise<Reply> {
  const worker = new Worker(new URL('./backup-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Reply>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => resolve(data);
    worker.onerror = (): void => reject(new Error('The backup could not be read.'));
    worker.postMessage(file);
  }).finally(() => worker.terminate());
}

async function putAll(work: Work, name: StoreName, records: readonly object[]): Promise<void> {
  for (let from = 0; from < records.length; from += PAGE_SIZE) {
    const page = records.slice(from, from + PAGE_SIZE);
    await Promise.all(page.map((record) => work.store(name).put(record)));
  }
}

/** What either the device or the backup has removed stays removed. */
async function addResults(work: Work, { removed, pages }: PagedBackup): Promise<void> {
  await Promise.all(removed.map((id) => work.store('removals').put({ version: 1 }, id)));
  for (const results of pages) await addToBacklog(work, { version: 1, results });
  // The dashboard may lack the backup's days.
  await work.store('device').delete('usageSent');
}

export function replaceAllWith(backup: PagedBackup): Promise<void> {
  return transact([...REPLACED, 'removals'], async (work) => {
    for (const name of REPLACED) await work.store(name).clear();
    for (const name of ['bests', 'days'] as const) await putAll(work, name, backup[name]);
    await addResults(work, backup);
    await work.store('device').put(backup.settings, 'settings');
  });
}

/** Adds what the backup has and the device lacks. Nothing newer is touched. */
export function fillGapsFrom(backup: PagedBackup): Promise<void> {
  return transact(['bests', 'days', 'backlog', 'removals'], async (work) => {
    for (const best of backup.bests) await raiseBest(work, best.game, best);
    await addResults(work, backup);
    const present = await work.readAll('days', DayRecord);
    const hoursOf = new Map(present.map(({ day, hours }) => [day, hours]));
    const days = backup.days.map((day) => ({
      ...day,
      hours: { ...day.hours, ...hoursOf.get(day.day) },
    }));
    await putAll(work, 'days', days);
    if (!(await readIn(work, 'settings')))
      await work.store('device').put(backup.settings, 'settings');
  });
}
