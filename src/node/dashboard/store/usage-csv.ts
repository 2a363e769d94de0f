import type { Language } from '../../../../machines/kiosk/settings.ts';
import type { UsageHour } from '../../../../machines/scores/entries.ts';
import { usageCsv } from '../../../scores/usage-csv.ts';
import type { Query } from '../database/database.ts';

const PAGE_SIZE = 2000;

type Row = UsageHour & { kiosk: string; kioskId: number };

const PAGE = `
  select name as kiosk, kiosk_id as "kioskId", to_char(day, 'YYYY-MM-DD') as day, hour, visits,
    games, play_ms as "playMs"
  from usage_hours join kiosks on kiosks.id = kiosk_id
  where (day, hour, kiosk_id) > ($1::text::date, $2::integer, $3::integer)
    and ($4::text is null or name = $4)
  order by usage_hours.day, hour, kiosk_id limit $5`;

/** The file that a kiosk exports, for every kiosk or the named one, in small pieces. */
export async function* allUsageCsv(
  query: Query,
  language: Language,
  kiosk?: string,
): AsyncGenerator<string, void> {
  let skipped = 0;
  let last: Pick<Row, 'day' | 'hour' | 'kioskId'> | undefined = {
    day: '-infinity',
    hour: 0,
    kioskId: 0,
  };
  while (last) {
    const rows: Row[] = await query(PAGE, [
      last.day,
      last.hour,
      last.kioskId,
      kiosk ?? null,
      PAGE_SIZE,
    ]);
    yield usageCsv(rows, language).slice(skipped);
    // Only the first piece keeps the heading.
    skipped = usageCsv([], language).length;
    last = rows[PAGE_SIZE - 1];
  }
}
