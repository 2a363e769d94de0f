import { scoring } from '../../../../machines/index.ts';
import {
  TOP_SIZE,
  type Entry,
  type Leaderboards,
  type Period,
  type Signature,
} from '../../../../machines/scores/entries.ts';
import { daysOf } from '../clock.ts';
import type { Query } from '../database/database.ts';

const BOARDS = [...scoring].flatMap(([game, { boards }]) =>
  boards.map((category) => ({ game, category })),
);

interface Row {
  game: string;
  category: string;
  id: string;
  score: number;
  finished_at: number;
  colour: Signature['colour'] | null;
  animal: Signature['animal'] | null;
  kiosk: string;
}

/**
 * Reads ten index entries for each board and day, however many results there are. Each `condition`
 * matches only one of the two partial indexes, so the query planner cannot pick the wrong one.
 */
const topScores = (condition: string): string => `
  select board.game, board.category, replace(top.id::text, '-', '') as id, score, finished_at,
    colour, animal, (select name from kiosks where kiosks.id = kiosk_id) as kiosk
  from jsonb_to_recordset($1::text::jsonb) as board (game text, category text, day date),
    lateral (
      select id, kiosk_id, score, standing, finished_at, colour, animal from results
      where game = board.game and category = board.category and ${condition}
      order by standing, finished_at, id limit ${TOP_SIZE}
    ) as top
  order by standing, finished_at, top.id`;

const OF_ALL_TIME = topScores('standing is not null');
const OF_DAYS = topScores('day = board.day');

export async function readLeaderboards(
  query: Query,
  period: Period,
  now: number,
): Promise<Leaderboards> {
  const scans =
    period === 'all'
      ? BOARDS
      : daysOf(period, now).flatMap((day) => BOARDS.map((board) => ({ ...board, day })));
  const rows = await query<Row>(period === 'all' ? OF_ALL_TIME : OF_DAYS, [JSON.stringify(scans)]);
  return {
    source: 'everywhere',
    boards: BOARDS.map(({ game, category }) => {
      const own = rows.filter((row) => row.game === game && row.category === category);
      return { game, category, entries: own.slice(0, TOP_SIZE).map(toEntry) };
    }),
  };
}

function toEntry({ id, score, finished_at, colour, animal, kiosk }: Row): Entry {
  const signature = colour && animal ? { colour, animal } : undefined;
  return { id, score, finishedAt: finished_at, signature, kiosk };
}
