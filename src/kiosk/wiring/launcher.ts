/** The heartbeat chart joined to the ports. */
import { fromPromise } from 'xstate';
import type { RunningCharts } from '../../../machines/kiosk/boot/chart.ts';
import type { KioskSnapshot } from '../../../machines/kiosk/chart.ts';
import { heartbeatMachine } from '../../../machines/kiosk/heartbeat/chart.ts';
import { DAY_MS } from '../../../machines/retention/chart.ts';
import type { Ports } from '../ports.ts';
import { keepBackups } from './backups.ts';
import type { SettingsLoader } from './settings.ts';

export function wireHeartbeat(
  ports: Ports,
  charts: RunningCharts,
  settings: SettingsLoader,
): typeof heartbeatMachine {
  const { launcher, storage, page } = ports;
  const backups = keepBackups(
    ports,
    () => charts().kiosk?.send({ type: 'storage.filled' }),
    () => page.date().getTime() - (settings.current().values.keepDays ?? Infinity) * DAY_MS,
  );

  return heartbeatMachine.provide({
    actors: {
      probeStorage: fromPromise<unknown>(() => storage.probe()),
      repairStorage: fromPromise<unknown>(() => backups.repair()),
      makeBackup: fromPromise<unknown>(() => storage.makeBackup()),
      checkBackup: fromPromise(({ input }) => backups.check(input as Blob)),
      sendBackup: fromPromise(({ input }): Promise<unknown> =>
        backups.send(input.backup as Blob, { sparesNewest: input.check !== 'replaces' }),
      ),
      declineBackup: fromPromise<unknown, unknown>(async ({ input }) => {
        if (await launcher.declineBackup()) return;
        await backups.send(input as Blob, { sparesNewest: false });
      }),
    },
    actions: {
      sendBeat({ self, context: { storageProblem, backupProblem } }) {
        const kiosk = charts().kiosk?.getSnapshot();
        const idle = kiosk?.hasTag('idle') ?? false;
        // While it loads it cannot say, so that a reload at night leaves the backlight off.
        const closed = idle || kiosk?.hasTag('visit') ? kiosk?.hasTag('closed') : undefined;
        launcher.beat({ idle, closed, storageProblem, backupProblem }).then(
          ({ health, wantsBackup, stamp }) => {
            // A launcher of release 480edbd gives no stamp.
            const isEdited = stamp !== (settings.current().stamp ?? stamp);
            self.send({ type: 'reply', build: health.build, wantsBackup, isEdited });
          },
          // With the launcher away, the games play on.
          () => undefined,
        );
      },
      reportUpdate: () => charts().updates?.send({ type: 'update.found' }),
      logFault: (_, { error }) => storage.logFault(error),
    },
  });
}

/** Gives an observer of the kiosk, which has the heartbeat tell when the black screen comes or goes. */
export function beatOnClosing(
  { page }: Ports,
  charts: RunningCharts,
): (snapshot: KioskSnapshot) => void {
  let wasClosed = false;
  return (snapshot) => {
    if (snapshot.hasTag('closed') === wasClosed) return;
    wasClosed = !wasClosed;
    page.afterFrame(() => charts().heartbeat?.send({ type: 'closed.change' }));
  };
}
