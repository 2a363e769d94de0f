import { localDay } from '../../../scores/calendar.ts';
import { CSV_START, csvLine } from '../../../scores/csv.ts';
import type { Query } from '../database/database.ts';

const PAGE_SIZE = 2000;
const COLUMNS = [
  'id',
  'kiosk',
  'finished',
  'game',
  'category',
  'score',
  'outcome',
  'ranked',
  'colour',
  'animal',
  'removed',
] as const;

type Row = Record<Exclude<(typeof COLUMNS)[number], 'finished'>, string | number> & {
  finished: number;
};

const PAGE = `
  select results.id::text, name as kiosk, finished_at as finished, game, category, score, outcome,
    ranked::integer, coalesce(colour, '') as colour, coalesce(animal, '') as animal,
    (removed_at is not null)::integer as removed
  from results join kiosks on kiosks.id = kiosk_id
  where (finished_at, results.id) > ($1::bigint, $2::uuid) and ($3::text is null or name = $3)
  order by finished_at, results.id limit $4`;

/** Every result, the oldest first, in pieces that are small however many there are. */
export async function* resultsCsv(query: Query, kiosk?: string): AsyncGenerator<string, void> {
  let heading = CSV_START + csvLine(COLUMNS);
  let last: Pick<Row, 'finished' | 'id'> | undefined = { finished: -1, id: '0'.repeat(32) };
  while (last) {
    const rows: Row[] = await query(PAGE, [last.finished, last.id, kiosk ?? null, PAGE_SIZE]);
    yield heading + rows.map(toLine).join('');
    heading = '';
    last = rows[PAGE_SIZE - 1];
  }
}

function toLine(row: Row): string {
  const time = new Date(row.finished);
  // The form that spreadsheets read as a time.
  const cells = { ...row, finished: `${localDay(time)} ${time.toTimeString().slice(0, 8)}` };
  return csvLine(COLUMNS.map((column) => cells[column]));
}
