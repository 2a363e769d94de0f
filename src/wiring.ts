/** The kiosk and staff charts, given the real storage, speaker and clock. */
import { fromPromise, type AnyActorRef } from 'xstate';
import { kioskMachine, type KioskEvent } from '../machines/kiosk/chart.ts';
import { staffMachine, type StaffEvent } from '../machines/staff/chart.ts';
import { games } from './games/index.ts';
import { watchHours } from './platform/hours.ts';
import { restoreIfNeeded } from './platform/launcher.ts';
import { watchPage } from './platform/page.ts';
import { checkPin, recallWait, storePin } from './platform/pin.ts';
import type { VenueSettings } from './platform/settings-file.ts';
import { createSpeaker, type Speaker } from './platform/sound.ts';
import { checkBackup, downloadBackup, readReport } from './platform/staff-report.ts';
import { writeDevice } from './platform/storage/device.ts';
import { logFault } from './platform/storage/faults.ts';
import { storeBest, storeResult } from './platform/storage/scores.ts';
import { readStored, type Resumption } from './platform/storage/stored.ts';
import { countUsage } from './platform/storage/usage.ts';

const resumption: Resumption = {
  isSound: (name, save) => games.find((game) => game.name === name)?.isSave(save) ?? false,
  // An address that asks for a game of its own gets that one.
  belongsHere: (address) =>
    address === location.search || !new URLSearchParams(location.search).has('game'),
};

function wireStaff(venue: VenueSettings, speak: Speaker): typeof staffMachine {
  return staffMachine.provide({
    actors: {
      recallWait: fromPromise(recallWait),
      checkPin: fromPromise(({ input: pin }) => checkPin(pin(), venue.secrets.staffPin)),
      storePin: fromPromise(({ input: pin }) => storePin(pin())),
      readReport: fromPromise(() => readReport(venue)),
      makeBackup: fromPromise(downloadBackup),
      checkBackup: fromPromise(async ({ input: read }) => checkBackup(await read())),
    },
    actions: {
      storeOverrides: ({ self }, { overrides }) => {
        writeDevice('settings', { values: overrides }).catch((error: unknown) => {
          self.send({ type: 'settings.failed', error } satisfies StaffEvent);
        });
      },
      playTestSound: (_, { volume }) => {
        speak('win', volume);
      },
    },
  });
}

function answer(kiosk: AnyActorRef, write: Promise<void>): void {
  write.then(
    () => {
      kiosk.send({ type: 'score.stored' } satisfies KioskEvent);
    },
    (error: unknown) => {
      logFault(error);
      kiosk.send({ type: 'score.failed' } satisfies KioskEvent);
    },
  );
}

export function wireKiosk(venue: VenueSettings, applyUpdate: () => void): typeof kioskMachine {
  const speak = createSpeaker();
  return kioskMachine.provide({
    actors: {
      readStorage: fromPromise(async () => {
        const stored = await readStored(resumption);
        const wasRestored = await restoreIfNeeded().catch(logFault);
        const whole = wasRestored ? await readStored(resumption) : stored;
        // Under the launcher the file alone says whether there is a PIN.
        return { ...whole, hasPin: whole.hasPin && !venue.hasLauncher };
      }),
      watchPage,
      watchHours,
      staff: wireStaff(venue, speak),
    },
    actions: {
      playCue: (_, { cue, volume }) => {
        speak(cue, volume);
      },
      storeBest: ({ self }, { game, best }) => {
        answer(self, storeBest(game, best));
      },
      storeResult: ({ self }, { game, result }) => {
        answer(self, storeResult(game, result));
      },
      storeSave: (_, { game, save }) => {
        const record = save ? { game, save, address: location.search } : null;
        writeDevice('unfinished', record).catch(logFault);
      },
      countUsage: (_, usage) => void countUsage(usage).catch(logFault),
      logFault: (_, { error }) => {
        logFault(error);
      },
      applyUpdate,
    },
  });
}
