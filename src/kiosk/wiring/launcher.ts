/** The heartbeat chart joined to the ports, and the repair of storage from the launcher's backups. */
import { fromPromise } from 'xstate';
import type { RunningCharts } from '../../../machines/kiosk/boot/chart.ts';
import { heartbeatMachine } from '../../../machines/kiosk/heartbeat/chart.ts';
import type { Ports } from '../ports.ts';

export interface LauncherLink {
  heartbeat: typeof heartbeatMachine;
  /** Fills storage that is new, wiped or damaged from the newest sound backup. Says if it had to. */
  repairStorage: () => Promise<boolean>;
}

export function linkLauncher({ launcher, storage }: Ports, charts: RunningCharts): LauncherLink {
  async function repair(): Promise<boolean> {
    if (!launcher.isOwnPage || (await storage.readDevice('whole'))) return false;
    for (let age = 0, file; (file = await launcher.readBackup(age)); age++) {
      const reading = await storage.readBackup(file);
      if ('flaw' in reading) {
        storage.logFault(`A backup was passed over. ${reading.flaw}`);
        continue;
      }
      await reading.backup.fillGaps();
      storage.clearBacklog().catch(storage.logFault);
      const time = new Date(reading.backup.madeAt).toLocaleString();
      storage.logFault(`Storage was empty or damaged, and was filled from the backup of ${time}.`);
      break;
    }
    await storage.writeDevice('whole', {});
    return true;
  }

  // A large backup may still be on its way when a visit ends, or the next backup is due.
  let repairing: Promise<boolean> | undefined;
  const repairStorage = (): Promise<boolean> =>
    (repairing ??= repair().finally(() => (repairing = undefined)));

  const heartbeat = heartbeatMachine.provide({
    actors: {
      repairStorage: fromPromise(repairStorage),
      makeBackup: fromPromise<unknown>(() => storage.makeBackup()),
      sendBackup: fromPromise(({ input }) => launcher.keepBackup(input as Blob)),
    },
    actions: {
      sendBeat({ self }) {
        const idle = charts().kiosk?.getSnapshot().hasTag('idle') ?? false;
        launcher.beat({ idle }).then(
          ({ health, wantsBackup }) =>
            self.send({ type: 'reply', build: health.build, wantsBackup }),
          // With the launcher away, the games play on.
          () => undefined,
        );
      },
      reportUpdate: () => charts().updates?.send({ type: 'update.found' }),
      logFault: (_, { error }) => storage.logFault(error),
    },
  });
  return { heartbeat, repairStorage };
}
