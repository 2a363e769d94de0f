/** Each kiosk's month is added up as its check-ins come, so a report reads one row for each. */
import { sumOf, type Counts } from '../../../../machines/scores/counts.ts';
import type { CheckIn } from '../../../protocol/dashboard.ts';
import { localDay, midnight } from '../../../scores/calendar.ts';
import { monthAfter, type MonthReport } from '../../../scores/month-report.ts';
import type { Query } from '../database/database.ts';

/** A tally only grows, so the copy with the greater total is the later. */
const STORE_TALLIES = `
  insert into day_tallies as old (day, id, kiosk_id, counts, total)
  select distinct on (day, id) day, id, $2::integer, counts,
    (select coalesce(sum(value::bigint), 0) from jsonb_each_text(counts)) as total
  from jsonb_to_recordset($1::text::jsonb) as sent (day date, id text, counts jsonb)
  order by day, id, total desc
  on conflict (day, id) do update set counts = excluded.counts, total = excluded.total
    where excluded.total > old.total`;

/** A restored kiosk may add to the figures of the one whose backup it has. */
const ADD_UP = `
  with owners as (
    select $2::integer as kiosk_id
    union select source_id from heirs where kiosk_id = $2
    union select kiosk_id from day_tallies
      join jsonb_to_recordset($1::text::jsonb) as sent (day date, id text) using (day, id)
  )
  insert into month_counts as old (month, kiosk_id, counts, total)
  select month, owners.kiosk_id, jsonb_object_agg(name, count), sum(count)
  from owners, unnest(string_to_array($3, ' ')::date[]) as month, lateral (
    select name, sum(count) as count from (
      select name, count from usage_hours, lateral
        (values ('visits', visits), ('games', games), ('hour ' || hour, visits)) as part (name, count)
      where kiosk_id = owners.kiosk_id and day >= month and day < (month + interval '1 month')::date
      union all
      select key, value::integer from day_tallies, jsonb_each_text(counts)
      where kiosk_id = owners.kiosk_id and day >= month and day < (month + interval '1 month')::date
    ) as parts group by name
  ) as sums
  group by month, owners.kiosk_id order by month, owners.kiosk_id
  on conflict (month, kiosk_id) do update set counts = excluded.counts, total = excluded.total
    where excluded.total > old.total`;

/** Call it once the hours are stored. The next check-in mends one that failed half way. */
export async function storeMonths(
  query: Query,
  kioskId: number,
  { usage, details = [] }: CheckIn,
  now: number,
): Promise<void> {
  const tomorrow = localDay(midnight(new Date(now), 1));
  const tallies = details.filter(({ day }) => day <= tomorrow);
  const months = new Set([...usage, ...tallies].map(({ day }) => `${day.slice(0, 7)}-01`));
  const sent = [JSON.stringify(tallies), kioskId];
  if (tallies.length > 0) await query(STORE_TALLIES, sent);
  if (months.size > 0) await query(ADD_UP, [...sent, [...months].join(' ')]);
}

/** Of the named kiosk, or of all. */
export async function readReport(
  query: Query,
  month: string,
  kiosk?: string,
): Promise<MonthReport> {
  const countsIn = async (wanted: string): Promise<Counts> => {
    const rows = await query<{ counts: Counts }>(
      `select counts from month_counts where month = $1::text::date
         and ($2::text is null or kiosk_id = (select id from kiosks where name = $2))`,
      [`${wanted}-01`, kiosk ?? null],
    );
    return sumOf(rows.map(({ counts }) => counts));
  };
  return { month, counts: await countsIn(month), before: await countsIn(monthAfter(month, -1)) };
}
