import type { UsageHour } from '../../../../machines/scores/entries.ts';
import { localDay, midnight } from '../../../scores/calendar.ts';
import type { Query } from '../database/database.ts';

/** The charts show 30 days. Two more allow for a browser in another time zone. */
const CHARTED_DAYS = 32;

/** An hour's totals only grow, so keeping the greater is right in whatever order they arrive. */
export async function storeUsage(
  query: Query,
  kioskId: number,
  usage: readonly UsageHour[],
  now: number,
): Promise<void> {
  // A kiosk to the east may be in tomorrow. Later days were recorded while its clock was wrong.
  const tomorrow = localDay(midnight(new Date(now), 1));
  await query(
    `insert into usage_hours as old (day, hour, kiosk_id, visits, games, play_ms)
     select day, hour, $2::integer, max(visits), max(games), max("playMs")
     from jsonb_to_recordset($1::text::jsonb)
       as sent (day date, hour integer, visits integer, games integer, "playMs" bigint)
     group by day, hour order by day, hour
     on conflict (day, hour, kiosk_id) do update set
       visits = greatest(old.visits, excluded.visits),
       games = greatest(old.games, excluded.games),
       play_ms = greatest(old.play_ms, excluded.play_ms)`,
    [JSON.stringify(usage.filter(({ day }) => day <= tomorrow)), kioskId],
  );
}

/** Of the named kiosk, or summed over all. */
export function readUsage(query: Query, now: number, kiosk?: string): Promise<UsageHour[]> {
  return query(
    `select to_char(day, 'YYYY-MM-DD') as day, hour, sum(visits) as visits, sum(games) as games,
       sum(play_ms)::double precision as "playMs"
     from usage_hours
     where day >= $2::text::date
       and ($1::text is null or kiosk_id = (select id from kiosks where name = $1))
     group by usage_hours.day, hour order by usage_hours.day, hour`,
    [kiosk ?? null, localDay(midnight(new Date(now), -CHARTED_DAYS))],
  );
}
