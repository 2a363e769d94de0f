/** The staff chart, joined to the ports. */
import { enqueueActions, fromCallback, fromPromise } from 'xstate';
import type { RunningCharts } from '../../../machines/kiosk/boot/chart.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../machines/kiosk/settings.ts';
import { staffMachine } from '../../../machines/kiosk/staff/chart.ts';
import {
  LIVE_PAGES,
  waitAfter,
  type CheckedBackup,
  type Report,
} from '../../../machines/kiosk/staff/context.ts';
import { voicesMachine, type VoicesEvent } from '../../../machines/kiosk/staff/voices/chart.ts';
import { clamp } from '../../../machines/plane.ts';
import { refreshMachine } from '../../../machines/refresh/chart.ts';
import { leaderboardMachine } from '../../../machines/scores/leaderboard/chart.ts';
import { version } from '../../../package.json';
import { Trouble } from '../../locales/cause.ts';
import { localDay } from '../../scores/calendar.ts';
import { usageCsv } from '../../scores/csv.ts';
import { describeProblem, explainProblem } from '../../settings/loaded.ts';
import type { Ports } from '../ports.ts';
import type { DashboardLink } from './dashboard.ts';
import type { SettingsLoader } from './settings.ts';

export function wireStaff(
  ports: Ports,
  settings: SettingsLoader,
  dashboard: DashboardLink,
  charts: RunningCharts,
): typeof staffMachine {
  const { storage, sound, speech, page, launcher } = ports;
  const { logFault } = storage;
  /** Stored, so that a reload cuts no wait short, and kept here for when storage fails. */
  let wrongTries = { count: 0, lastAt: 0 };
  let latestOverrides: Partial<Settings> | undefined;

  async function recallWait(): Promise<number> {
    const stored = await storage.readDevice('wrongTries').catch(logFault);
    if (stored && stored.count >= wrongTries.count) wrongTries = stored;
    const wait = waitAfter(wrongTries.count);
    // Clamped, or a clock that was set back would lock staff out.
    return clamp(wrongTries.lastAt + wait - page.date().getTime(), 0, wait);
  }

  /** The launcher's PIN comes before the device's. */
  async function checkPin(tried: string): Promise<number> {
    const pin =
      settings.current().secrets.staffPin ?? (await storage.readDevice('pin').catch(logFault))?.pin;
    wrongTries = { count: tried === pin ? 0 : wrongTries.count + 1, lastAt: page.date().getTime() };
    await storage.writeDevice('wrongTries', wrongTries).catch(logFault);
    return waitAfter(wrongTries.count);
  }

  async function readOverrides(): Promise<Partial<Settings>> {
    return (await storage.readDevice('settings').catch(logFault))?.values ?? {};
  }

  /** The launcher repeats the page's problems in English alone, which keeps a heartbeat short. */
  function launcherReport(): Report['launcher'] {
    const health = launcher.health();
    const own = charts().heartbeat?.getSnapshot().context;
    if (!health || !own) return health;
    return {
      ...health,
      storageWhy: health.storageProblem === own.storageProblem ? own.storageWhy : undefined,
      backupWhy: health.backupProblem === own.backupProblem ? own.backupWhy : health.backupWhy,
    };
  }

  /** It never rejects: a failure is the very thing that staff have come to read. */
  async function readReport(): Promise<Report> {
    const { values, problems, managed } = settings.current();
    return {
      fileSettings: { ...DEFAULT_SETTINGS, ...values },
      ...(managed && { managedKeys: Object.keys(managed.values) }),
      overrides: await readOverrides(),
      settingsProblems: problems.map(describeProblem),
      settingsWhy: problems.map(explainProblem),
      ...(await storage.readTotals().catch(logFault)),
      faults: await storage.readFaults(),
      version,
      launcher: launcherReport(),
      dashboard: await dashboard.report(),
    };
  }

  async function checkBackup(text: string): Promise<CheckedBackup> {
    const reading = await storage.readBackup(new Blob([text]));
    if ('flaw' in reading) throw new Trouble(reading.flaw);
    const { fillGaps: _, restore, ...facts } = reading.backup;
    return { ...facts, restore: () => restore().then(storage.clearBacklog) };
  }

  /** Gives the file's name. */
  function download(
    what: string,
    extension: string,
    content: Blob,
    when = localDay(page.date()),
  ): string {
    const name = `gridlight-${what}-${when}.${extension}`;
    page.download(name, content);
    return name;
  }

  return staffMachine.provide({
    actors: {
      recallWait: fromPromise(recallWait),
      checkPin: fromPromise(({ input: pin }) => checkPin(pin())),
      storePin: fromPromise(async ({ input: pin }): Promise<undefined> => {
        await storage.storeFirstPin(pin());
      }),
      readReport: fromPromise(readReport),
      refresh: refreshMachine.provide({
        actors: {
          read: fromPromise(async ({ input: shown }): Promise<unknown> =>
            LIVE_PAGES.some((name) => name === shown) ? readReport() : undefined,
          ),
        },
        actions: {
          announce: enqueueActions(({ enqueue }, { answer }) => {
            if (answer) enqueue.sendParent({ type: 'report.update', report: answer });
          }),
        },
      }),
      voices: voicesMachine.provide({
        actors: {
          watchVoices: fromCallback(({ input: languages, sendBack }) =>
            speech.watchVoices((hasVoice) => {
              const voiced = languages.filter(hasVoice);
              sendBack({ type: 'voices.change', voiced } satisfies VoicesEvent);
            }),
          ),
          speak: fromPromise(
            async ({ input: sample, signal }): Promise<unknown> =>
              sample && speech.speak(sample, signal),
          ),
        },
      }),
      storeToken: fromPromise(({ input: token }): Promise<unknown> =>
        dashboard.storeToken(token()),
      ),
      // Staff can remove only what was played here.
      leaderboard: leaderboardMachine.provide({
        actors: {
          readBoards: fromPromise(({ input: period }) => storage.readBoards(period)),
          removeEntry: fromPromise(({ input: entry }): Promise<unknown> => {
            const removal = storage.removeResults(entry ? [entry.id] : []);
            removal.then(dashboard.uploadSoon, logFault);
            return removal;
          }),
        },
      }),
      makeBackup: fromPromise(async (): Promise<string | undefined> =>
        download('backup', 'json', await storage.makeBackup()),
      ),
      exportUsage: fromPromise(async ({ input: { title, headings, month } }) => {
        if (month) return download('report', month.extension, new Blob([month.text]), month.name);
        const { usage = [] } = await storage.readTotals();
        const rows = usage.map((hour) => ({ ...hour, kiosk: title }));
        return download('usage', 'csv', new Blob([usageCsv(rows, headings)]));
      }),
      checkBackup: fromPromise(async ({ input: read }) => checkBackup(await read())),
    },
    actions: {
      storeOverrides({ self }, { overrides }) {
        latestOverrides = overrides;
        storage.writeDevice('settings', { values: overrides }).catch(async (error: unknown) => {
          logFault(error);
          const stored = await readOverrides();
          // A later write holds this change too, and will answer for both.
          if (overrides === latestOverrides) self.send({ type: 'settings.failed', error, stored });
        });
      },
      playTestSound: (_, { volume }) => sound.play('win', volume),
    },
  });
}
