/** What the staff screen reads and does. */
import { DEFAULT_SETTINGS } from '../../machines/kiosk/settings.ts';
import type { CheckedBackup, Report } from '../../machines/staff/context.ts';
import { version } from '../../package.json';
import { localDay } from '../scores/calendar.ts';
import { describeProblem, type LoadedSettings } from '../settings/loaded.ts';
import { download } from '../ui/download.ts';
import { launcherHealth } from './launcher.ts';
import { makeBackup, parseBackup, replaceAllWith } from './storage/backup.ts';
import { transact } from './storage/database.ts';
import { readDevice } from './storage/device.ts';
import { logFault, readFaults } from './storage/faults.ts';
import { DayRecord } from './storage/records.ts';
import { usageIn } from './storage/usage.ts';

async function readStorage(): Promise<Report['storage']> {
  const isPersistent = 'storage' in navigator && (await navigator.storage.persisted());
  return transact(['results', 'days'], async (work) => ({
    ...usageIn(await work.readAll('days', DayRecord)),
    results: await work.store('results').count(),
    setAside: await work.store('unreadable').count(),
    isPersistent,
  }));
}

/** It never rejects: a failure is the very thing that staff have come to read. */
export async function readReport(file: LoadedSettings): Promise<Report> {
  return {
    fileSettings: { ...DEFAULT_SETTINGS, ...file.values },
    overrides: (await readDevice('settings').catch(logFault))?.values ?? {},
    settingsProblems: file.problems.map(describeProblem),
    storage: (await readStorage().catch(logFault)) ?? undefined,
    faults: await readFaults(),
    version,
    launcher: launcherHealth(),
  };
}

export async function downloadBackup(): Promise<undefined> {
  download(`gridlight-backup-${localDay(new Date())}.json`, await makeBackup());
}

export function checkBackup(text: string): CheckedBackup {
  const backup = parseBackup(text);
  return {
    ...usageIn(backup.days),
    results: backup.results.length,
    madeAt: backup.madeAt,
    restore: () => replaceAllWith(backup),
  };
}
