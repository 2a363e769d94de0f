/** The top tens of results that are all in memory. */
import type { Ranking } from '../../machines/game.ts';
import {
  PERIODS,
  TOP_SIZE,
  compareEntries,
  type BoardName,
  type Period,
  type TopScores,
} from '../../machines/scores/entries.ts';
import type { UploadedResult } from '../protocol/dashboard.ts';
import { periodStart } from './calendar.ts';

type Rankings = ReadonlyMap<string, Ranking>;

/** A board's results, the best first. */
export function onBoard<Result extends UploadedResult>(
  rankings: Rankings,
  results: readonly Result[],
  { game, category }: BoardName,
  since = new Date(0),
): Result[] {
  const ranking = rankings.get(game);
  if (!ranking) return [];
  return results
    .filter((one) => one.game === game && one.category === category && !one.removed)
    .filter((one) => one.ranked && ranking.lists(one.score) && one.finishedAt >= since.getTime())
    .sort(compareEntries(ranking.better));
}

export function topScores(
  rankings: Rankings,
  results: readonly UploadedResult[],
  period: Period,
  now: Date,
): TopScores[] {
  const since = period === 'all' ? undefined : periodStart(period, now);
  return [...rankings].flatMap(([game, { boards }]) =>
    boards.map((category) => ({
      game,
      category,
      entries: onBoard(rankings, results, { game, category }, since).slice(0, TOP_SIZE),
    })),
  );
}

export function idsOn(boards: readonly TopScores[]): Set<string> {
  return new Set(boards.flatMap(({ entries }) => entries.map(({ id }) => id)));
}

/** The results that are in any top ten, of any period. */
export function topIds(
  rankings: Rankings,
  results: readonly UploadedResult[],
  now: Date,
): Set<string> {
  return idsOn(PERIODS.flatMap((period) => topScores(rankings, results, period, now)));
}
