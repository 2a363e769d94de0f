/**
 * An upgrade or a restore may bring years of results, and filing them takes minutes. They wait in
 * the `backlog` store, which outlives the page, and are filed a page to a transaction. A visitor's
 * score therefore waits behind one page at most.
 */
import { array, parse } from 'valibot';
import { transact, type Work } from './database.ts';
import { dropBest, type Rankings } from './ranks.ts';
import { BacklogRecord, PAGE_SIZE, ResultRecord } from './records.ts';
import { RESULT_STORES, indexResult, putResult, removedIds } from './results.ts';

export async function addToBacklog(work: Work, task: BacklogRecord): Promise<void> {
  await work.store('backlog').add(task);
}

let working: Promise<void> = Promise.resolve();

/** Resolves once the backlog is empty. */
export function clearBacklog(rankings: Rankings): Promise<void> {
  const clear = async (): Promise<void> => {
    const stores = ['backlog', 'bests', ...RESULT_STORES] as const;
    while (await transact(stores, (work) => doFirstTask(work, rankings)));
  };
  return (working = working.then(clear, clear));
}

/** False if there was none. */
async function doFirstTask(work: Work, rankings: Rankings): Promise<boolean> {
  const [key] = await work.store('backlog').getAllKeys(null, 1);
  if (key === undefined) return false;
  const task = await work.read('backlog', key, BacklogRecord);
  if (!task) return true;
  await work.store('backlog').delete(key);
  if ('rankAfter' in task) await rankPage(work, task.rankAfter, key);
  else if ('results' in task) await filePage(work, task.results, key);
  else await dropBest(work, rankings, task.removed);
  return true;
}

async function rankPage(work: Work, after: string, key: IDBValidKey): Promise<void> {
  const range = IDBKeyRange.lowerBound(after, true);
  const last = (await work.store('results').getAllKeys(range, PAGE_SIZE))[PAGE_SIZE - 1];
  const results = await work.readAll('results', ResultRecord, range, PAGE_SIZE);
  const removals = new Set(await removedIds(work));
  await Promise.all(
    results.map((result) => indexResult(work, result, removals.has(result.id), result.finishedAt)),
  );
  if (typeof last !== 'string') return;
  await work.store('backlog').put({ version: 1, rankAfter: last } satisfies BacklogRecord, key);
}

/** A result that the device has already is at least as new as the backup's, and stays as it is. */
async function filePage(work: Work, page: string, key: IDBValidKey): Promise<void> {
  let results: ResultRecord[];
  try {
    results = parse(array(ResultRecord), JSON.parse(page));
  } catch {
    return work.setAside('backlog', key, page);
  }
  const removals = new Set(await removedIds(work));
  await Promise.all(
    results.map(async (result) => {
      const present = await work.read('results', result.id, ResultRecord);
      const removed = removals.has(result.id);
      if (!present || removed) await putResult(work, present ?? result, removed, result.finishedAt);
      // Last of all, since the next best may be on any page.
      if (removed) await addToBacklog(work, { version: 1, removed: result });
    }),
  );
}
