/** `keepDays`. Results have no index by time, so a sweep reads them all, a page to a transaction. */
import * as v from 'valibot';
import { PERIODS } from '../../../../machines/scores/entries.ts';
import { idsOn } from '../../../scores/top-scores.ts';
import type { Rankings, Sweep } from '../../ports.ts';
import { clearBacklog } from './backlog.ts';
import { readPage, transact, type Work } from './database.ts';
import { readBoards } from './ranks.ts';
import { OutboxRecord, ResultRecord } from './records.ts';
import { RESULT_STORES, removedIds } from './results.ts';

export async function deleteOld(
  rankings: Rankings,
  { before, after, hasDashboard }: Sweep,
): Promise<string | null> {
  // Until the backlog is ranked, the top tens are not known.
  await clearBacklog(rankings);
  const { last, records } = await readPage('results', ResultRecord, after ?? undefined);
  const next = typeof last === 'string' ? last : null;
  const old = records.filter(({ finishedAt }) => finishedAt < before).map(({ id }) => id);
  if (old.length === 0 && next !== null) return next;
  const spared = old.length > 0 ? await readTopIds(rankings) : [];
  await transact(RESULT_STORES, async (work) => {
    const stores = (['results', 'ranks', 'outbox'] as const).map((name) => work.store(name));
    const kept = [...spared, ...(hasDashboard ? await unsentRemovals(work) : [])];
    const gone = old.filter((id) => !kept.includes(id));
    await Promise.all(gone.flatMap((id) => stores.map((store) => store.delete(id))));
    if (last === undefined) await deleteStrays(work, before, kept);
  });
  return next;
}

async function readTopIds(rankings: Rankings): Promise<Set<string>> {
  const all = await Promise.all(PERIODS.map((period) => readBoards(rankings, period)));
  return idsOn(all.flatMap(({ boards }) => boards));
}

async function unsentRemovals(work: Work): Promise<string[]> {
  const ids = await removedIds(work);
  const queued = await Promise.all(ids.map((id) => work.read('outbox', id, OutboxRecord)));
  return ids.filter((_, nth) => queued[nth]?.turn !== undefined);
}

const SetAside = v.object({ store: v.picklist(['results', 'ranks', 'backlog']), at: v.number() });

/** Copies outside `results`: those that a restore discarded, and those set aside as unreadable. */
async function deleteStrays(work: Work, before: number, kept: string[]): Promise<void> {
  for (const id of await removedIds(work)) {
    if (kept.includes(id)) continue;
    const { discarded } = (await work.read('outbox', id, OutboxRecord)) ?? {};
    if (discarded && discarded.finishedAt < before) await work.store('outbox').delete(id);
  }
  for await (const cursor of work.store('unreadable').iterate()) {
    const record: unknown = cursor.value;
    if (v.is(SetAside, record) && record.at < before) await cursor.delete();
  }
}
