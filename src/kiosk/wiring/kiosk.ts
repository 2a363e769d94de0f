/** The kiosk chart and the charts of its scores, joined to the ports. */
import { fromCallback, fromPromise } from 'xstate';
import type { RunningCharts } from '../../../machines/kiosk/boot/chart.ts';
import { kioskMachine, type KioskEvent } from '../../../machines/kiosk/chart.ts';
import type { Stored } from '../../../machines/kiosk/context.ts';
import { isOpenOn } from '../../../machines/kiosk/opening-hours.ts';
import type { Usage } from '../../../machines/kiosk/requests.ts';
import { usageMachine } from '../../../machines/kiosk/usage/chart.ts';
import type { OpenVisit } from '../../../machines/kiosk/usage/counts.ts';
import { leaderboardMachine } from '../../../machines/scores/leaderboard/chart.ts';
import { placingMachine, type PlacingEvent } from '../../../machines/scores/placing/chart.ts';
import type { DeviceRecords, Ports } from '../ports.ts';
import type { DashboardLink } from './dashboard.ts';
import { wireSpeech } from './speech.ts';
import { wireStaff } from './staff.ts';
import type { SettingsLoader } from './settings.ts';

export interface Saves {
  /** The last write of a game's save. */
  latest?: Promise<unknown>;
}

interface Links {
  charts: RunningCharts;
  settings: SettingsLoader;
  dashboard: DashboardLink;
  saves: Saves;
}

export function wireKiosk(
  ports: Ports,
  { charts, settings, dashboard, saves }: Links,
): typeof kioskMachine {
  const { storage, sound, page } = ports;
  const recall = new AbortController();

  /** Like sound and saves, it waits for the frame that answers the tap. */
  function storeScore(write: number, store: () => Promise<void>): void {
    page.afterFrame(() => {
      store().then(
        () => charts().kiosk?.send({ type: 'score.stored', write }),
        (error: unknown) => {
          storage.logFault(error);
          charts().kiosk?.send({ type: 'score.failed', write });
        },
      );
    });
  }

  return kioskMachine.provide({
    actors: {
      readStorage: fromPromise<Stored>(async () => {
        // The last visitor's writes are queued by `afterFrame` too, so this reads after them.
        await new Promise<void>(page.afterFrame);
        // Together, so that each has the whole timeout. No game is given up for a visit's record.
        const [stored, record] = await Promise.all([
          storage.readStored(),
          storage.readDevice('visit').catch(storage.logFault),
        ]);
        const visit = record ? recalled(record, page.date()) : undefined;
        storage.settleUsage().catch(storage.logFault);
        // Reading is what finds damage. A repair may take a minute, so the kiosk does not wait.
        charts().heartbeat?.send({ type: 'storage.read' });
        // Under the launcher the file alone says whether there is a PIN.
        return { ...stored, visit, hasPin: stored.hasPin && !settings.current().hasLauncher };
      }),
      watchPage: fromCallback(({ sendBack }) =>
        page.watchHidden(() => sendBack({ type: 'page.hidden' } satisfies KioskEvent)),
      ),
      watchHours: fromCallback(({ input: hours, sendBack }) => {
        if (!hours) return undefined;
        const report = (): void => {
          const isOpen = isOpenOn(hours, page.date());
          sendBack({ type: isOpen ? 'venue.open' : 'venue.closed' } satisfies KioskEvent);
        };
        report();
        return page.watchDate(report);
      }),
      staff: wireStaff(ports, settings, dashboard, charts),
      leaderboard: leaderboardMachine.provide({
        actors: {
          readBoards: fromPromise(
            async ({ input: period }) =>
              (await dashboard.readBoards(period)) ?? storage.readBoards(period),
          ),
        },
      }),
      placing: wirePlacing(ports, dashboard, recall),
      usage: wireUsage(ports),
      speech: wireSpeech(ports, charts),
    },
    actions: {
      playCue: (_, { cue, volume, pan }) => page.afterFrame(() => sound.play(cue, volume, pan)),
      storeBest: (_, { game, best, write }) =>
        storeScore(write, () => storage.storeBest(game, best)),
      storeResult: (_, { game, result, write }) =>
        storeScore(write, async () => {
          recall.abort();
          const id = await storage.storeResult(game, result);
          dashboard.noteStored();
          charts().kiosk?.send({ type: 'result.stored', id, write });
        }),
      storeSave: (_, { game, save }) =>
        page.afterFrame(() => {
          saves.latest = storage.storeSave(game, save);
          saves.latest.catch(storage.logFault);
        }),
      countUsage: (_, usage) => count(ports, usage),
      logFault: (_, { error }) => storage.logFault(error),
      applyUpdate: () => charts().updates?.send({ type: 'apply' }),
    },
  });
}

function recalled(record: NonNullable<DeviceRecords['visit']>, now: Date): OpenVisit {
  const { isCounted, touchedAt, stayedMs } = record;
  return { isCounted, stayedMs, agoMs: now.getTime() - touchedAt };
}

function count({ storage, page }: Ports, usage: Usage): void {
  const at = page.date().getTime();
  page.afterFrame(() => void storage.countUsage(usage, at).catch(storage.logFault));
}

function wireUsage(ports: Ports): typeof usageMachine {
  const { storage, page } = ports;
  return usageMachine.provide({
    actions: {
      countDetails(_, { due }) {
        for (const usage of due) count(ports, usage);
      },
      storeVisit(_, { visit }) {
        const now = page.date().getTime();
        const record = visit && {
          isCounted: visit.isCounted,
          stayedMs: visit.stayedMs,
          touchedAt: now - visit.agoMs,
        };
        page.afterFrame(() => void storage.storeVisit(record).catch(storage.logFault));
      },
    },
  });
}

/**
 * `recall` is of the result from before a reload. A newer result or the end of a visit calls it off
 * for good, since storage may answer late, or fail to forget.
 */
function wirePlacing(
  { storage, page }: Ports,
  dashboard: DashboardLink,
  recall: AbortController,
): typeof placingMachine {
  function logAndThrow(error: unknown): never {
    storage.logFault(error);
    throw error;
  }

  return placingMachine.provide({
    actors: {
      // It stops when a visit ends, but not when the page dies, so only then is a result left.
      recallResult: fromCallback(({ sendBack }) => {
        storage.recallResult().then((id) => {
          if (id && !recall.signal.aborted)
            sendBack({ type: 'result.stored', id } satisfies PlacingEvent);
        }, storage.logFault);
        return () => {
          recall.abort();
          page.afterFrame(() => void storage.forgetResult().catch(storage.logFault));
        };
      }),
      readStanding: fromPromise(({ input: id }) => storage.readStanding(id).catch(logAndThrow)),
      storeSignature: fromPromise(async ({ input: { id, ...signature } }) => {
        const write = storage.storeSignature(id, signature);
        // Also now, so that what storage says of the unsigned result's upload no longer counts.
        dashboard.uploadSoon();
        await write.catch(logAndThrow);
        dashboard.uploadSoon();
        return signature;
      }),
      watchUpload: fromCallback(({ input: id, sendBack }) =>
        dashboard.watch(id, (status) => {
          sendBack({ type: 'upload.changed', status } satisfies PlacingEvent);
        }),
      ),
    },
  });
}
