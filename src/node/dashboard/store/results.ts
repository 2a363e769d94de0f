import { isListed } from '../../../../machines/game.ts';
import { scoring } from '../../../../machines/index.ts';
import { MAX_REMOVED, type UploadedResult } from '../../../protocol/dashboard.ts';
import { dayOf, type Contact } from '../clock.ts';
import type { Query } from '../database/database.ts';
import { changeAndLog, type Author } from './changes.ts';
import { noteCopies } from './heirs.ts';

/** Only a result's signature and removal can change, and only by a kiosk that had it. */
const STORE = `
  insert into results as old (id, kiosk_id, game, category, score, outcome, ranked, finished_at,
    received_at, colour, animal, signed_at, removed_at, removed_by, standing, day, key)
  select id, $2, game, category, score, outcome, ranked, "finishedAt", $3::bigint,
    signature ->> 'colour', signature ->> 'animal', case when signature is not null then $4::bigint end,
    case when removed then $3::bigint end, case when removed then 'kiosk' end, standing, day, key
  from jsonb_to_recordset($1::text::jsonb) as sent (id uuid, game text, category text,
    score double precision, outcome text, ranked boolean, "finishedAt" bigint, signature jsonb,
    removed boolean, standing double precision, day date, key text)
  order by id -- so that overlapping batches cannot deadlock
  on conflict (id) do update set
    colour = case when excluded.signed_at >= coalesce(old.signed_at, 0)
      then excluded.colour else old.colour end,
    animal = case when excluded.signed_at >= coalesce(old.signed_at, 0)
      then excluded.animal else old.animal end,
    signed_at = greatest(old.signed_at, excluded.signed_at),
    removed_at = coalesce(old.removed_at, excluded.removed_at),
    removed_by = coalesce(old.removed_by, excluded.removed_by),
    standing = case when excluded.removed_at is null then old.standing end,
    day = case when excluded.removed_at is null then old.day end,
    key = coalesce(old.key, case when old.kiosk_id = excluded.kiosk_id then excluded.key end)
  where old.kiosk_id = excluded.kiosk_id or old.key = excluded.key or (old.key is null and exists (
    select from heirs
    where heirs.kiosk_id = $2 and source_id = old.kiosk_id and proven_until >= old.finished_at))
  returning replace(id::text, '-', '') as id`;

/** Returns the ids that are stored as sent. Any that is missing belongs to another kiosk. */
export async function storeResults(
  query: Query,
  kioskId: number,
  results: readonly UploadedResult[],
  contact: Contact,
): Promise<Set<string>> {
  const gone = await removedAndDeleted(query, results);
  const rows = mergeRepeats(results)
    .filter(({ id }) => !gone.includes(id))
    .map((result) => ({ ...result, ...boardColumnsOf(result, contact) }));
  const values = [JSON.stringify(rows), kioskId, contact.now, contact.sentAt];
  const copies = await noteCopies(query, kioskId, rows);
  const stored = await query<{ id: string }>(STORE, values);
  return new Set([...gone, ...copies, ...stored.map(({ id }) => id)]);
}

/** A kiosk restored from an old backup must not bring these back. */
async function removedAndDeleted(
  query: Query,
  results: readonly UploadedResult[],
): Promise<string[]> {
  const rows = await query<{ id: string }>(
    `select replace(id::text, '-', '') as id from deleted_removals
     where id = any (string_to_array($1, ' ')::uuid[])`,
    [results.map(({ id }) => id).join(' ')],
  );
  return rows.map(({ id }) => id);
}

/** Merges results with the same id, since PostgreSQL refuses to upsert a row twice at once. */
function mergeRepeats(results: readonly UploadedResult[]): UploadedResult[] {
  const byId = new Map<string, UploadedResult>();
  for (const result of results) {
    const first = byId.get(result.id) ?? result;
    byId.set(result.id, {
      ...first,
      signature: result.signature ?? first.signature,
      removed: result.removed ?? first.removed,
    });
  }
  return [...byId.values()];
}

/** The columns that put a result on the leaderboards. Without them it is on none. */
function boardColumnsOf(
  result: UploadedResult,
  contact: Contact,
): { standing?: number; day?: string } {
  const ranking = scoring.get(result.game);
  if (!ranking || result.removed || !isListed(ranking, result)) return {};
  return {
    standing: ranking.better === 'lower' ? result.score : -result.score,
    day: dayOf(result.finishedAt, contact),
  };
}

/** False if there is no such result. The row stays, so that a resend cannot bring it back. */
export function removeResult(query: Query, id: string, author: Author): Promise<boolean> {
  return changeAndLog(
    query,
    `update results set standing = null, day = null,
       removed_at = coalesce(removed_at, $2), removed_by = coalesce(removed_by, 'dashboard')
     where id = $1 returning id`,
    [id, author.at],
    { ...author, action: 'removeScore', detail: id },
  );
}

/** Includes what the kiosk removed itself, since restoring an older backup brings that back. */
export async function lastRemoved(query: Query, kioskId: number): Promise<string[]> {
  const rows = await query<{ id: string }>(
    `select replace(id::text, '-', '') as id
     from (select id, removed_at from (
       select $1::integer as source_id, null::bigint as claimed_until
       union all select source_id, claimed_until from heirs where kiosk_id = $1
     ) as held, lateral (
       select id, removed_at from results
       where kiosk_id = source_id and removed_at is not null
         and (claimed_until is null or finished_at <= claimed_until)
       order by removed_at desc limit $2
     ) as removed
     union all select id, removed_at from deleted_removals where kiosk_id = $1) as every_removal
     order by removed_at desc limit $2`,
    [kioskId, MAX_REMOVED],
  );
  return rows.map(({ id }) => id);
}
