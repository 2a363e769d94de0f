/** `--keep-days`. Usage is in tables of its own, so the totals stay. */
import { DAY_MS } from '../../../../machines/retention/chart.ts';
import { PERIODS, type TopScores } from '../../../../machines/scores/entries.ts';
import { idsOn } from '../../../scores/top-scores.ts';
import type { Query } from '../database/database.ts';
import { readLeaderboards } from './leaderboards.ts';

/** Few enough that a check-in hardly waits behind them. */
const BATCH_SIZE = 1000;

/** A result dated in the future is as old as its upload. A removed one leaves its id behind. */
const DELETE = `
  with deleted as (
    delete from results where id = any (array(
      (select id from results where finished_at < $1 and id <> all (string_to_array($3, ' ')::uuid[])
        order by finished_at, id limit ${BATCH_SIZE})
      union all
      (select id from results where finished_at > $2 and received_at < $1
        and id <> all (string_to_array($3, ' ')::uuid[]) order by finished_at, id limit ${BATCH_SIZE})
    )) returning id, kiosk_id, removed_at
  ), noted as (
    insert into deleted_removals select * from deleted where removed_at is not null
    on conflict do nothing
  )
  select count(*)::integer as count from deleted`;

/** Deletes some of them, and gives how many. */
export async function deleteOldResults(
  query: Query,
  keepDays: number,
  now: number,
): Promise<number> {
  const top: TopScores[] = [];
  for (const period of PERIODS) top.push(...(await readLeaderboards(query, period, now)).boards);
  const values = [now - keepDays * DAY_MS, now, [...idsOn(top)].join(' ')];
  const [deleted] = await query<{ count: number }>(DELETE, values);
  return deleted?.count ?? 0;
}
