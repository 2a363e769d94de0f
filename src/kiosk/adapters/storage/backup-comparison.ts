/** Whether a new backup has all that an earlier one has. It goes by content, and never by the clock. */
import { dequal } from 'dequal';
import { beats, isListed, type Ranking } from '../../../../machines/game.ts';
import { isSameUsage } from '../../../../machines/scores/usage.ts';
import { topScores } from '../../../scores/top-scores.ts';
import type { Flaw } from '../../backup-limit.ts';
import type { Comparison, Rankings, StoragePort } from '../../ports.ts';
import { parseBackup } from './backup-file.ts';
import { mergedHour } from './days.ts';
import { mergedDetails } from './details.ts';
import type { Backup, ResultRecord } from './records.ts';

/** Results from before a time are deleted on purpose, but for the top tens. It is plain data. */
export interface AgeLimit {
  before: number;
  boards: [game: string, Pick<Ranking, 'better' | 'boards'>][];
}

type Outcome =
  { comparison: Comparison; missingTop: ResultRecord[] } | { flaw: Flaw } | { freshFlaw: Flaw };

/** `compare` may run in a worker, which cannot be given a game's rule for what is worth a place. */
export function comparer(
  rankings: Rankings,
  compare: (fresh: Blob, kept: Blob, limit: AgeLimit) => Promise<Outcome>,
): StoragePort['compareBackups'] {
  return async (fresh, kept, before = -Infinity) => {
    const outcome = await compare(fresh, kept, {
      before,
      boards: [...rankings].map(([game, { better, boards }]) => [game, { better, boards }]),
    });
    if (!('comparison' in outcome)) return outcome;
    const hasLostTop = outcome.missingTop.some((result) => {
      const ranking = rankings.get(result.game);
      return ranking && isListed(ranking, result);
    });
    const { comparison } = outcome;
    return { comparison: hasLostTop && comparison !== 'restored' ? 'poorer' : comparison };
  };
}

/** `hasSettings` tells settings that staff have all undone from settings that were lost. */
export async function compareFiles(
  fresh: Blob,
  kept: Blob,
  hasSettings: boolean,
  limit: AgeLimit,
): Promise<Outcome> {
  const earlier = await parseBackup(kept);
  if ('flaw' in earlier) return earlier;
  const own = await parseBackup(fresh);
  if ('flaw' in own) return { freshFlaw: own.flaw };
  return {
    comparison: compare(own.backup, earlier.backup, hasSettings, limit.before),
    missingTop: missingTop(own.backup, earlier.backup, limit),
  };
}

/** The old results that only the earlier one has, and that would be in a top ten of all time. */
function missingTop(fresh: Backup, kept: Backup, { before, boards }: AgeLimit): ResultRecord[] {
  if (before === -Infinity) return [];
  const own = new Set(fresh.results.map(({ id }) => id));
  const removed = new Set([...fresh.removed, ...kept.removed]);
  const missing = kept.results.filter(({ id }) => !own.has(id));
  const all = [...fresh.results, ...missing].filter(({ id }) => !removed.has(id));
  const rankings = new Map(boards.map(([game, rest]) => [game, { ...rest, lists: () => true }]));
  const top = topScores(rankings, all, 'all', new Date()).flatMap(({ entries }) => entries);
  const topIds = new Set(top.map(({ id }) => id));
  return missing.filter(({ id }) => topIds.has(id));
}

function compare(fresh: Backup, kept: Backup, hasSettings: boolean, since: number): Comparison {
  if (hasOthers(fresh.restores, kept.restores)) return 'restored';
  const lacksSettings = !hasSettings && Object.keys(kept.settings.values).length > 0;
  const isPoorer =
    lacksSettings ||
    hasOthers(kept.restores, fresh.restores) ||
    hasOthers(kept.removed, fresh.removed) ||
    lacksResults(fresh, kept, since) ||
    lacksUsage(fresh, kept) ||
    lacksDetails(fresh, kept) ||
    // A removal may rightly lower a best.
    (!hasOthers(fresh.removed, kept.removed) && lacksBests(fresh, kept));
  if (isPoorer) return 'poorer';
  // One without a checksum is worth writing again.
  const undated = { ...fresh, madeAt: kept.madeAt, checksum: kept.checksum };
  return kept.checksum !== undefined && dequal(undated, kept) ? 'same' : 'richer';
}

/** Whether any of `ids` is not among the `known`. */
export function hasOthers(ids: readonly string[] = [], known: readonly string[] = []): boolean {
  const set = new Set(known);
  return ids.some((id) => !set.has(id));
}

/** A result never changes, but for being signed, or deleted once it is older than `since`. */
function lacksResults(fresh: Backup, kept: Backup, since: number): boolean {
  const results = new Map(fresh.results.map((result) => [result.id, result]));
  return kept.results.some((result) => {
    const own = results.get(result.id);
    if (!own) return result.finishedAt >= since;
    if (result.signature && !own.signature) return true;
    return !dequal({ ...own, signature: null }, { ...result, signature: null });
  });
}

function lacksUsage(fresh: Backup, kept: Backup): boolean {
  const days = new Map(fresh.days.map(({ day, hours }) => [day, hours]));
  return kept.days.some(({ day, hours }) =>
    Object.entries(hours).some(([hour, counts]) => {
      const own = days.get(day)?.[hour];
      return !own || !isSameUsage(mergedHour(counts, own), own);
    }),
  );
}

function lacksDetails(fresh: Backup, kept: Backup): boolean {
  const days = new Map(fresh.days.map((record) => [record.day, record]));
  return kept.days.some((record) => {
    const own = days.get(record.day);
    return !dequal(mergedDetails(record, own), mergedDetails(own));
  });
}

function lacksBests(fresh: Backup, kept: Backup): boolean {
  const scores = new Map(fresh.bests.map((best) => [`${best.game} ${best.category}`, best.score]));
  return kept.bests.some((best) => beats(best, scores.get(`${best.game} ${best.category}`)));
}
