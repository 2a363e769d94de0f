/** All data as one JSON document. It never holds the PIN or the dashboard's token. */
import type { GenericSchema } from 'valibot';
import { checksumOf } from '../../../protocol/backup-checksum.ts';
import type { Rankings } from '../../ports.ts';
import { clearBacklog } from './backlog.ts';
import { hasOthers } from './backup-comparison.ts';
import { readPage, transact, type StoreName } from './database.ts';
import { readDevice, readIn } from './device.ts';
import { BestRecord, DayRecord, ResultRecord, type Backup } from './records.ts';
import { removedIds } from './results.ts';

export async function makeBackup(rankings: Rankings): Promise<Blob> {
  const restores = await readRestores();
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
      ...(restores && { restores }),
    }),
  );
  const days = await listOf('days', DayRecord, checksumOf(head));
  const results = await listOf('results', ResultRecord, days.checksum);
  // A restore meanwhile would leave a mixture of the data before it and after.
  if (hasOthers(await readRestores(), restores)) return makeBackup(rankings);
  return new Blob([
    JSON.stringify(head).slice(0, -1),
    ',"days":',
    days.json,
    ',"results":',
    results.json,
    `,"checksum":${results.checksum}}`,
  ]);
}

async function readRestores(): Promise<string[] | undefined> {
  return (await readDevice('restores'))?.ids;
}

/** A whole store as a JSON list, read a page to a transaction, and the checksum with it added. */
async function listOf<Value>(
  name: StoreName,
  schema: GenericSchema<Value>,
  checksum: number,
): Promise<{ json: Blob; checksum: number }> {
  const pages: Blob[] = [];
  let after: IDBValidKey | undefined;
  do {
    const { last, records } = await readPage(name, schema, after);
    checksum = checksumOf({ [name]: records }, checksum);
    const items = JSON.stringify(records).slice(1, -1);
    if (items) pages.push(new Blob([pages.length > 0 ? ',' : '', items]));
    after = last;
  } while (after !== undefined);
  return { json: new Blob(['[', ...pages, ']']), checksum };
}
