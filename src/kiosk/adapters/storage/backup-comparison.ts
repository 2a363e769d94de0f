/** Whether a new backup has all that an earlier one has. It goes by content, and never by the clock. */
import { dequal } from 'dequal';
import { beats } from '../../../../machines/game.ts';
import { isSameUsage } from '../../../../machines/scores/usage.ts';
import type { Flaw } from '../../backup-limit.ts';
import type { Comparison } from '../../ports.ts';
import { parseBackup } from './backup-file.ts';
import { mergedHour } from './days.ts';
import { mergedDetails } from './details.ts';
import type { Backup } from './records.ts';

/** `hasSettings` tells settings that staff have all undone from settings that were lost. */
export async function compareFiles(
  fresh: Blob,
  kept: Blob,
  hasSettings: boolean,
  since = -Infinity,
): Promise<{ comparison: Comparison } | { flaw: Flaw } | { freshFlaw: Flaw }> {
  const earlier = await parseBackup(kept);
  if ('flaw' in earlier) return earlier;
  const own = await parseBackup(fresh);
  if ('flaw' in own) return { freshFlaw: own.flaw };
  return { comparison: compare(own.backup, earlier.backup, hasSettings, since) };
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
