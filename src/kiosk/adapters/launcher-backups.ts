/** The backups that the launcher keeps. Only its own page loads this. */
import { BACKUPS_PATH } from '../../protocol/launcher.ts';
import { isLaunchersOwnPage, post, tokenHeaders } from './launcher.ts';
import { clearBacklog } from './storage/backlog.ts';
import { makeBackup } from './storage/backup.ts';
import { readDevice, writeDevice } from './storage/device.ts';
import { logFault } from './storage/faults.ts';
import type { Rankings } from './storage/ranks.ts';
import { fillGapsFrom, readBackup } from './storage/restore.ts';

let restoring: Promise<boolean> | undefined;

/** Fills storage that is new, wiped or damaged from the newest sound backup. Says if it had to look. */
export function restoreIfNeeded(rankings: Rankings): Promise<boolean> {
  // A large backup may still be on its way when a visit ends, or the next backup is due.
  return (restoring ??= restore(rankings).finally(() => (restoring = undefined)));
}

async function restore(rankings: Rankings): Promise<boolean> {
  if (!isLaunchersOwnPage || (await readDevice('whole'))) return false;
  for (let age = 0; ; age++) {
    const response = await fetch(`${BACKUPS_PATH}/${age}`, { headers: tokenHeaders });
    if (response.status === 404) break;
    if (!response.ok) throw new Error(`The launcher answered ${response.status} for a backup.`);
    const reading = await readBackup(await response.blob());
    if ('flaw' in reading) {
      logFault(`A backup was passed over. ${reading.flaw}`);
      continue;
    }
    await fillGapsFrom(reading.backup);
    clearBacklog(rankings).catch(logFault);
    logFault(
      `Storage was empty or damaged, and was filled from the backup of ${new Date(reading.backup.madeAt).toLocaleString()}.`,
    );
    break;
  }
  await writeDevice('whole', {});
  return true;
}

export async function sendBackup(rankings: Rankings): Promise<void> {
  // A backup with holes in it must never replace one without, and reading may find new ones.
  await restoreIfNeeded(rankings);
  let backup = await makeBackup(rankings);
  if (await restoreIfNeeded(rankings)) backup = await makeBackup(rankings);
  await post(BACKUPS_PATH, backup);
}
