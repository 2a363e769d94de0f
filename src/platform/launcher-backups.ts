/** The backups that the launcher keeps. Only its own page loads this. */
import { BACKUPS_PATH } from '../protocol/launcher.ts';
import { isLaunchersOwnPage, post, tokenHeaders } from './launcher.ts';
import { fillGapsFrom, makeBackup, parseBackup } from './storage/backup.ts';
import { readDevice, writeDevice } from './storage/device.ts';
import { logFault } from './storage/faults.ts';
import type { Rankings } from './storage/ranks.ts';

/** Fills storage that is new, wiped or damaged from the newest sound backup. Says if it had to look. */
export async function restoreIfNeeded(rankings: Rankings): Promise<boolean> {
  if (!isLaunchersOwnPage || (await readDevice('whole'))) return false;
  for (let age = 0; ; age++) {
    const response = await fetch(`${BACKUPS_PATH}/${age}`, { headers: tokenHeaders });
    if (response.status === 404) break;
    if (!response.ok) throw new Error(`The launcher answered ${response.status} for a backup.`);
    const backup = soundOrLogged(await response.text());
    if (!backup) continue;
    await fillGapsFrom(backup, rankings);
    logFault(
      `Storage was empty or damaged, and was filled from the backup of ${new Date(backup.madeAt).toLocaleString()}.`,
    );
    break;
  }
  await writeDevice('whole', {});
  return true;
}

function soundOrLogged(text: string): ReturnType<typeof parseBackup> | undefined {
  try {
    return parseBackup(text);
  } catch (error) {
    logFault(`A backup was passed over. ${String(error)}`);
    return undefined;
  }
}

export async function sendBackup(rankings: Rankings): Promise<void> {
  // Reading may find damage. A backup with holes in it must never replace one without.
  let backup = await makeBackup();
  if (await restoreIfNeeded(rankings)) backup = await makeBackup();
  await post(BACKUPS_PATH, backup);
}
