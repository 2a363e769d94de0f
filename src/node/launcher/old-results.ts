/** `keepDays` in the launcher's backups. This is all that the launcher knows of their contents. */
import * as v from 'valibot';
import { scoring } from '../../../machines/index.ts';
import { checksumOf } from '../../protocol/backup-checksum.ts';
import type { UploadedResult } from '../../protocol/dashboard.ts';
import { topIds } from '../../scores/top-scores.ts';

export interface Ageing {
  bytes: Uint8Array;
  before: number;
  now: number;
}

const Backup = v.object({
  results: v.array(v.object({ id: v.string(), finishedAt: v.number() })),
  removed: v.optional(v.array(v.string())),
  checksum: v.optional(v.number()),
});

/** The backup's new content, unless it has nothing to lose or cannot be read. */
export function withoutOldResults(ageing: Ageing): Uint8Array | 'unchanged' | 'unreadable' {
  const { bytes, before, now } = ageing;
  let backup: unknown;
  try {
    backup = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return 'unreadable';
  }
  if (!v.is(Backup, backup)) return 'unreadable';

  const removed = new Set(backup.removed);
  const standing = (backup.results as UploadedResult[]).filter(({ id }) => !removed.has(id));
  const spared = topIds(scoring, standing, new Date(now));
  const isOld = ({ id, finishedAt }: (typeof backup.results)[number]): boolean =>
    finishedAt < before && !spared.has(id);
  const old = backup.results.filter(isOld);
  if (old.length === 0) return 'unchanged';

  // Taken off the sum and not summed afresh, so that a damaged backup still shows as damaged.
  const checksum = backup.checksum && (backup.checksum - checksumOf({ results: old })) >>> 0;
  const results = backup.results.filter((result) => !isOld(result));
  return new TextEncoder().encode(JSON.stringify({ ...backup, results, checksum }));
}
