/** What the staff screen reads and does. */
import { DEFAULT_SETTINGS } from '../../../machines/kiosk/settings.ts';
import type { UsageHour } from '../../../machines/scores/entries.ts';
import type { CheckedBackup, Report } from '../../../machines/kiosk/staff/context.ts';
import { version } from '../../../package.json';
import { localDay } from '../../scores/calendar.ts';
import { describeProblem, type LoadedSettings } from '../../settings/loaded.ts';
import { download } from '../../controls/download.ts';
import { launcherHealth } from './launcher.ts';
import { clearBacklog } from './storage/backlog.ts';
import { makeBackup } from './storage/backup.ts';
import { transact } from './storage/database.ts';
import { readDevice } from './storage/device.ts';
import { logFault, readFaults } from './storage/faults.ts';
import type { Rankings } from './storage/ranks.ts';
import { DayRecord } from './storage/records.ts';
import { readBackup, replaceAllWith } from './storage/restore.ts';
import { usageHours } from './storage/usage.ts';

function totalsOf(usage: readonly UsageHour[]): { visits: number; games: number } {
  const sum = (figure: 'visits' | 'games'): number =>
    usage.reduce((total, hour) => total + hour[figure], 0);
  return { visits: sum('visits'), games: sum('games') };
}

async function readStorage(): Promise<Pick<Report, 'storage' | 'usage'>> {
  const isPersistent = 'storage' in navigator && (await navigator.storage.persisted());
  return transact(['results', 'days'], async (work) => {
    const usage = usageHours(await work.readAll('days', DayRecord));
    const results = await work.store('results').count();
    const setAside = await work.store('unreadable').count();
    return { usage, storage: { ...totalsOf(usage), results, setAside, isPersistent } };
  });
}

/** It never rejects: a failure is the very thing that staff have come to read. */
export async function readReport(file: LoadedSettings): Promise<Report> {
  return {
    fileSettings: { ...DEFAULT_SETTINGS, ...file.values },
    overrides: (await readDevice('settings').catch(logFault))?.values ?? {},
    settingsProblems: file.problems.map(describeProblem),
    ...(await readStorage().catch(logFault)),
    faults: await readFaults(),
    version,
    launcher: launcherHealth(),
  };
}

export async function downloadBackup(rankings: Rankings): Promise<undefined> {
  download(`gridlight-backup-${localDay(new Date())}.json`, await makeBackup(rankings));
}

export async function checkBackup(text: string, rankings: Rankings): Promise<CheckedBackup> {
  const reading = await readBackup(new Blob([text]));
  if ('flaw' in reading) throw new Error(reading.flaw);
  const { backup } = reading;
  return {
    ...totalsOf(usageHours(backup.days)),
    results: backup.resultCount,
    madeAt: backup.madeAt,
    async restore() {
      await replaceAllWith(backup);
      await clearBacklog(rankings);
    },
  };
}
