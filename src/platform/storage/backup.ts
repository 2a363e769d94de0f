/** All data as one JSON document. It never holds the PIN or the dashboard's token. */
import { getDotPath, safeParse } from 'valibot';
import { raiseBest } from './bests.ts';
import { transact, type Work } from './database.ts';
import { readIn } from './device.ts';
import { dropBest, type Rankings } from './ranks.ts';
import { Backup, BestRecord, DayRecord, ResultRecord } from './records.ts';
import { RESULT_STORES, putResult } from './results.ts';

const STORES = ['bests', 'days', ...RESULT_STORES] as const;

/** Results are read so many at a time, so that years of them never hold up a visitor. */
const PAGE_SIZE = 1000;

export async function makeBackup(): Promise<Blob> {
  const head = await transact(STORES, async (work): Promise<Omit<Backup, 'results'>> => ({
    format: 'gridlight-backup',
    version: 1,
    madeAt: Date.now(),
    bests: await work.readAll('bests', BestRecord),
    days: await work.readAll('days', DayRecord),
    settings: (await readIn(work, 'settings')) ?? { version: 1, values: {} },
    removed: await removedIds(work),
  }));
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

async function removedIds(work: Work): Promise<string[]> {
  return (await work.store('removals').getAllKeys()).filter((id) => typeof id === 'string');
}

/** Throws an error that says what is wrong with it. */
export function parseBackup(text: string): Backup {
  let document: unknown;
  try {
    document = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw new Error('It is not JSON, or it is cut short.');
  }
  const parsed = safeParse(Backup, document, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const place = getDotPath(parsed.issues[0]) ?? 'format';
  if (place === 'format') throw new Error('It is not a Gridlight backup.');
  if (place === 'version') throw new Error('It comes from a newer Gridlight.');
  throw new Error(`It is damaged at ${place}.`);
}

/** What either the device or the backup has removed stays removed. */
async function addResults(
  work: Work,
  rankings: Rankings,
  backup: Backup,
  results: ResultRecord[],
): Promise<void> {
  await Promise.all(backup.removed.map((id) => work.store('removals').put({ version: 1 }, id)));
  const removed = new Set(await removedIds(work));
  for (let from = 0; from < results.length; from += PAGE_SIZE) {
    const page = results.slice(from, from + PAGE_SIZE);
    await Promise.all(page.map((one) => putResult(work, one, removed.has(one.id), one.finishedAt)));
  }
  for (const result of backup.results) {
    if (removed.has(result.id)) await dropBest(work, rankings, result);
  }
}

export async function replaceAllWith(backup: Backup, rankings: Rankings): Promise<void> {
  await transact(STORES, async (work) => {
    for (const name of STORES) if (name !== 'removals') await work.store(name).clear();
    for (const name of ['bests', 'days'] as const) {
      await Promise.all(backup[name].map((record) => work.store(name).put(record)));
    }
    await addResults(work, rankings, backup, backup.results);
    await work.store('device').put(backup.settings, 'settings');
  });
}

/** Adds what the backup has and the device lacks. Nothing newer is touched. */
export async function fillGapsFrom(backup: Backup, rankings: Rankings): Promise<void> {
  await transact(STORES, async (work) => {
    for (const best of backup.bests) await raiseBest(work, best.game, best);
    const present = new Set(await work.store('results').getAllKeys());
    await addResults(
      work,
      rankings,
      backup,
      backup.results.filter(({ id }) => !present.has(id)),
    );
    for (const day of backup.days) {
      const { hours } = (await work.read('days', day.day, DayRecord)) ?? {};
      await work.store('days').put({ ...day, hours: { ...day.hours, ...hours } });
    }
    if (!(await readIn(work, 'settings')))
      await work.store('device').put(backup.settings, 'settings');
  });
}
