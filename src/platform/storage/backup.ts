/** All data as one JSON document. It never holds the PIN. */
import { getDotPath, safeParse } from 'valibot';
import { transact } from './database.ts';
import { readIn } from './device.ts';
import { Backup, BestRecord, DayRecord, ResultRecord } from './records.ts';
import { raiseBest } from './scores.ts';

const STORES = ['bests', 'results', 'days'] as const;

export async function makeBackup(): Promise<string> {
  const backup = await transact(STORES, async (work): Promise<Backup> => ({
    format: 'gridlight-backup',
    version: 1,
    madeAt: Date.now(),
    bests: await work.readAll('bests', BestRecord),
    results: await work.readAll('results', ResultRecord),
    days: await work.readAll('days', DayRecord),
    settings: (await readIn(work, 'settings')) ?? { version: 1, values: {} },
  }));
  return JSON.stringify(backup);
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

export async function replaceAllWith(backup: Backup): Promise<void> {
  await transact(STORES, async (work) => {
    for (const name of STORES) {
      const store = work.store(name);
      await store.clear();
      await Promise.all(backup[name].map((record) => store.put(record)));
    }
    await work.store('device').put(backup.settings, 'settings');
  });
}

/** Adds what the backup has and the device lacks. Nothing newer is touched. */
export async function fillGapsFrom(backup: Backup): Promise<void> {
  await transact(STORES, async (work) => {
    for (const best of backup.bests) await raiseBest(work, best.game, best);
    await Promise.all(backup.results.map((result) => work.store('results').put(result)));
    for (const day of backup.days) {
      const { hours } = (await work.read('days', day.day, DayRecord)) ?? {};
      await work.store('days').put({ ...day, hours: { ...day.hours, ...hours } });
    }
    if (!(await readIn(work, 'settings')))
      await work.store('device').put(backup.settings, 'settings');
  });
}
