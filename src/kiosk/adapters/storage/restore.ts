/** A restore is one transaction, which leaves the results in the backlog. */
import { wrap, type Remote } from 'comlink';
import { Trouble } from '../../../locales/cause.ts';
import { phrase } from '../../../locales/say.ts';
import type { Rankings, StoragePort } from '../../ports.ts';
import { comparer, hasOthers } from './backup-comparison.ts';
import type { BackupJobs, PagedBackup } from './backup-worker.ts';
import { transact, type StoreName, type Work } from './database.ts';
import { mergedDay } from './days.ts';
import { readDevice, readIn } from './device.ts';
import { DayRecord, PAGE_SIZE, type BacklogRecord } from './records.ts';
import { raiseBest, randomId } from './results.ts';
import { totalsOf, usageHours } from './usage.ts';

const REPLACED = ['bests', 'days', 'backlog'] as const;
const TASKS_AT_ONCE = 25;

function inWorker<Answer>(job: (jobs: Remote<BackupJobs>) => Promise<Answer>): Promise<Answer> {
  const worker = new Worker(new URL('./backup-worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = (): void => reject(new Trouble(phrase('cause.backup.unreadable')));
  });
  return Promise.race([job(wrap<BackupJobs>(worker)), failure]).finally(() => worker.terminate());
}

export function backupComparer(rankings: Rankings): StoragePort['compareBackups'] {
  return comparer(rankings, async (fresh, kept, limit) => {
    const hasSettings = (await readDevice('settings')) !== undefined;
    return inWorker(async (jobs) => await jobs.compareFiles(fresh, kept, hasSettings, limit));
  });
}

export const readBackup: StoragePort['readBackup'] = async (file) => {
  const reading = await inWorker(async (jobs) => await jobs.readInPages(file));
  if ('flaw' in reading) return reading;
  const { backup } = reading;
  return {
    backup: {
      ...totalsOf(usageHours(backup.days)),
      results: backup.resultCount,
      madeAt: backup.madeAt,
      restore: () => replaceAllWith(backup),
      fillGaps: (withSettings) => fillGapsFrom(backup, withSettings),
    },
  };
};

/** A few at a time, since the page's thread has to copy each. */
async function putAll(
  work: Work,
  name: StoreName,
  records: readonly object[],
  atOnce = PAGE_SIZE,
): Promise<void> {
  for (let from = 0; from < records.length; from += atOnce) {
    const some = records.slice(from, from + atOnce);
    await Promise.all(some.map((record) => work.store(name).put(record)));
  }
}

function addTasks(work: Work, tasks: readonly BacklogRecord[]): Promise<void> {
  return putAll(work, 'backlog', tasks, TASKS_AT_ONCE);
}

/** What either the device or the backup has removed stays removed. */
async function addResults(
  work: Work,
  { removed, pages }: PagedBackup,
  replaces: boolean,
): Promise<void> {
  await Promise.all(removed.map((id) => work.store('removals').put({ version: 1 }, id)));
  await addTasks(
    work,
    pages.map((results) => ({ version: 1, results, replaces })),
  );
  // The dashboard may lack the backup's days.
  await work.store('device').delete('usageSent');
}

async function discardOtherResults(work: Work, { idPages }: PagedBackup): Promise<void> {
  await work.store('device').put({ version: 1, ids: [] }, 'spared');
  const lastOf = (nth: number): string | null =>
    nth < idPages.length - 1 ? (idPages[nth]?.last ?? null) : null;
  await addTasks(
    work,
    idPages.map(({ ids: keep }, nth) => ({
      version: 1,
      keep,
      after: lastOf(nth - 1) ?? '',
      upTo: lastOf(nth),
    })),
  );
}

function replaceAllWith(backup: PagedBackup): Promise<void> {
  return transact([...REPLACED, 'removals'], async (work) => {
    for (const name of REPLACED) await work.store(name).clear();
    for (const name of ['bests', 'days'] as const) await putAll(work, name, backup[name]);
    await discardOtherResults(work, backup);
    await addResults(work, backup, true);
    await work.store('device').put(backup.settings, 'settings');
    const ids = [...((await readIn(work, 'restores'))?.ids ?? []), randomId()];
    await work.store('device').put({ version: 1, ids }, 'restores');
  });
}

/** Adds what the backup has and the device lacks. Nothing newer is touched. */
function fillGapsFrom(backup: PagedBackup, withSettings = false): Promise<void> {
  return transact(['bests', 'days', 'backlog', 'removals'], async (work) => {
    // What staff have discarded by a later restore is no gap.
    if (hasOthers((await readIn(work, 'restores'))?.ids, backup.restores)) return;
    if (backup.restores) {
      await work.store('device').put({ version: 1, ids: backup.restores }, 'restores');
    }
    for (const best of backup.bests) await raiseBest(work, best.game, best);
    await addResults(work, backup, false);
    const present = await work.readAll('days', DayRecord);
    const own = new Map(present.map((record) => [record.day, record]));
    const days = backup.days.map((kept) => mergedDay(kept, own.get(kept.day)));
    await putAll(work, 'days', days);
    if (withSettings || !(await readIn(work, 'settings')))
      await work.store('device').put(backup.settings, 'settings');
  });
}
